import type { LcdOnPins } from '../../circuit/rig/fittings/lcd-pins.js';
import type { SetUp } from '../link/set-up.js';
import type { LcdBus } from './bus.js';

/**
 * For an LCD whose wiring is in doubt, so that any of its pins may have a button on it. A line is
 * driven low or left to the pin's pull-up, and never driven high. That takes three times the bytes.
 */
export class GentlePinBus implements LcdBus {
  private readonly levels = new Map<number, boolean>();

  constructor(
    private readonly setUp: SetUp,
    private readonly pins: LcdOnPins,
  ) {}

  prepare(): void {
    const { rs, e, data } = this.pins;
    this.setUp.ignoredPins = [rs, e, ...data];
    this.levels.clear();
    this.set(e, false);
  }

  writeNibble(isData: boolean, nibble: number): void {
    const { rs, e, data } = this.pins;
    this.set(rs, isData);
    data.forEach((pin, bit) => this.set(pin, (nibble & (1 << bit)) !== 0));
    this.set(e, true);
    this.set(e, false);
  }

  flush(): void {
    // Nothing is held back.
  }

  private set(pin: number, high: boolean): void {
    if (this.levels.get(pin) === high) return;
    this.levels.set(pin, high);
    if (high) this.setUp.pullUp([pin]);
    else this.setUp.setMode(pin, 'OUTPUT');
  }
}
