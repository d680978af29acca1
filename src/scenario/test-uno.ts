import type { Button } from '../hardware/buttons.js';

/** A simulated Uno for any Johnny-Five program. */
export interface TestUno {
  /** A firmata-io that is ready: `new five.Board({ io, repl: false })`. */
  readonly io: object;
  /** Both rows. A custom character other than the game's own shows as ▒. */
  readonly lcd: readonly [string, string];
  /** Waits until a row holds this text; 5 s by default. */
  expect(text: string, timeoutMs?: number): Promise<void>;
  /** Resolves once the button is up again. */
  press(button: Button, holdMs?: number): Promise<void>;
  close(): Promise<void>;
}
