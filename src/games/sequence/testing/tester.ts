import type { Button } from '../../../hardware/buttons.js';
import type { TestPin, Time, Wait } from '../../../scenario/api/types.js';

/** The steps of a scenario. One that does not hold rejects with an error that shows the LCD. */
export interface ArrowsTester {
  /** The board, how its LCD is seen, and how its buttons are pressed. */
  readonly method: string;
  /** Only a simulated board can be unplugged or reset. On another, those steps reject. */
  readonly simulated: boolean;
  /** Both rows, as they were last seen. */
  readonly lcd: readonly [string, string];
  /** Waits until a row holds this text; 5 s by default. */
  expect(text: string, wait?: Wait): Promise<void>;
  /** Waits until both rows are exactly these, but for trailing spaces. */
  rows(top: string, bottom: string, wait?: Wait): Promise<void>;
  /** Waits until no row holds this text. */
  absent(text: string, wait?: Wait): Promise<void>;
  press(button: Button): Promise<void>;
  hold(button: Button, ms: number): Promise<void>;
  wait(time: Time): Promise<void>;
  /** Resolves with the symbols shown, once the answer is asked for. The timeout is per symbol. */
  watch(timeoutMs?: number): Promise<Button[]>;
  /** Enters the watched sequence, or that with its first symbol changed. */
  answer(answer: 'correct' | 'wrong'): Promise<void>;
  /** Such as an LED's. Only the simulator shows its pins: on another board, this throws. */
  pin(name: string | number): TestPin;
  /** Saves the LCD as an SVG file. */
  picture(path: string): Promise<void>;
  unplug(): Promise<void>;
  /** This and `reset` resolve when the game is back on the LCD. */
  replug(): Promise<void>;
  reset(): Promise<void>;
  /** Closes the port, and removes the temporary data. */
  close(): Promise<void>;
}
