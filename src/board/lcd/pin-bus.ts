import type { LcdOnPins } from '../../circuit/rig/fittings/lcd-pins.js';
import { portOf } from '../../hardware/pins.js';
import type { SetUp } from '../link/set-up.js';
import type { LcdBus } from './bus.js';

/** An LCD on the Uno's own pins, in the fewest port messages that its wiring allows. */
export class PinBus implements LcdBus {
  constructor(
    private readonly setUp: SetUp,
    private readonly pins: LcdOnPins,
  ) {}

  prepare(): void {
    const { rs, e, data, backlightPin } = this.pins;
    // As an input, it leaves the shield's own pull-up to light the LCD.
    if (backlightPin !== undefined) this.setUp.setMode(backlightPin, 'INPUT');
    for (const pin of [rs, e, ...data]) this.setUp.setMode(pin, 'OUTPUT');
  }

  /** RS must be steady before E rises, but the data only before E falls. */
  writeNibble(isData: boolean, nibble: number): void {
    const { rs, e, data } = this.pins;
    const bits = data.map((pin, bit) => [pin, (nibble & (1 << bit)) !== 0] as const);
    this.setUp.write([[rs, isData], ...bits.filter(([pin]) => portOf(pin) !== portOf(e))]);
    this.setUp.write([[e, true], ...bits]);
    this.setUp.write([[e, false]]);
  }

  flush(): void {
    // Nothing is held back.
  }
}
