import type { BackpackMap } from '../../hardware/backpacks.js';
import type { I2cChip } from '../i2c.js';
import { ExpanderBus } from './expander-bus.js';

/** A PCF8574. At 100 kHz each state lasts 90 us, so two of them outlast a short instruction. */
export class BackpackBus extends ExpanderBus {
  protected readonly otherBits: number;
  protected readonly statesPerMessage = this.chip.writeLimit;

  constructor(chip: I2cChip, map: BackpackMap) {
    super(chip, map);
    this.otherBits = map.litWhen << map.backlight;
  }

  protected send(states: number[]): void {
    this.chip.write(states);
  }

  protected yieldDataLines(): void {
    // Its high outputs are weak pull-ups, and a read sets the data lines high.
  }
}
