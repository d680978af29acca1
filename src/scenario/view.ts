import type { Values } from '../circuit/values/quantity.js';
import { ALL_PINS } from '../hardware/pins.js';
import { PinTrace } from '../simulator/pins/pin-trace.js';
import type { Cells } from './lcd/cells.js';
import type { Target } from './target.js';

/** What a check can see of a board: now, or as it was at some moment. */
export interface View {
  pin(pin: number): PinTrace;
  cells(): Cells;
  part(id: string): Values;
  /** The chip at this I2C address has been spoken to. */
  isCalled(address: number): boolean;
}

export function liveView({ simulator, lcd }: Target): View {
  return {
    pin: (pin) => simulator?.pins.of(pin) ?? new PinTrace(),
    cells: () => lcd?.cells() ?? [],
    part: (id) => simulator?.parts.get(id) ?? {},
    isCalled: (address) => simulator?.answered.has(address) ?? false,
  };
}

export function snapshotOf(target: Target): View {
  const view = liveView(target);
  // A pin that the program is yet to use has its level all the same.
  const pins = ALL_PINS.map((pin) => Object.assign(view.pin(pin).copy(), { setUp: true }));
  const [cells, parts] = [view.cells(), new Map(target.simulator?.parts)];
  return {
    pin: (pin) => pins[pin] ?? new PinTrace(),
    cells: () => cells,
    part: (id) => parts.get(id) ?? {},
    isCalled: () => true,
  };
}
