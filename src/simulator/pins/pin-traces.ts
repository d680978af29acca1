import { ALL_PINS } from '../../hardware/pins.js';
import type { PinChange } from './pin-state.js';
import { PinTrace } from './pin-trace.js';

/** Every pin's trace, on the computer's side. */
export class PinTraces {
  /** The board's time, as far as its pins are known. */
  nowMs = 0;
  /** Is told of every change, where a trace keeps only the latest. */
  onChange?: (change: PinChange) => void;
  private readonly traces = ALL_PINS.map(() => new PinTrace());

  of(pin: number): PinTrace {
    const trace = this.traces[pin];
    if (!trace) throw new RangeError(`The Uno has no pin ${pin}.`);
    return trace;
  }

  /** Calls `look` for every state that the pins pass through, so that no short pulse is missed. */
  take(changes: readonly PinChange[], nowMs: number, look: () => void): void {
    const lookAt = (atMs: number) => {
      this.nowMs = atMs;
      for (const trace of this.traces) trace.advance(atMs);
      look();
    };
    changes.forEach((change, index) => {
      this.onChange?.(change);
      this.of(change.pin).change(change, change.atMs);
      if (changes[index + 1]?.atMs !== change.atMs) lookAt(change.atMs);
    });
    lookAt(nowMs);
  }
}
