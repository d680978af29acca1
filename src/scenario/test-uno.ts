// The types of `simulateUno`. They must compile for users who have no types for Node.
import type { Button } from '../hardware/buttons.js';
import type { Edge, Level, PinMode } from '../simulator/pins/pin-state.js';

export type TwoRows = readonly [string, string];
export type FourRows = readonly [string, string, string, string];

/** One of D2 to D13 and A0 to A5. Times are the board's own. */
export interface TestPin {
  readonly level: Level;
  readonly mode: PinMode;
  /** In percent. A steady pin has 0 or 100. */
  readonly duty: number;
  /** The last high pulse. Null before the first, and once PWM or a servo's pulses have stopped. */
  readonly pulseUs: number | null;
  /** How often it rises, or null if it has stopped. */
  readonly hertz: number | null;
  /** The last 1,000, the oldest first. */
  readonly edges: readonly Edge[];
  /** `high`, `low` or `open`; on A0 to A5 also a reading up to 1023, or a voltage such as `0.75V`. */
  set(value: string | number): Promise<void>;
  /** Waits for a level, a mode, a duty (`50%`), a pulse (`1500us`) or a rate (`440Hz`). */
  expect(value: string | number, timeoutMs?: number): Promise<void>;
}

export interface PressablePin extends TestPin {
  /** Presses a button there: to ground if the pin rests high, and otherwise to 5 V. */
  press(holdMs?: number): Promise<void>;
}

/** A program in a process of its own. If it throws or exits with an error, every wait rejects. */
export interface TestProgram {
  /** Stdout and stderr, without colours: the last million characters. */
  readonly output: string;
  /** Waits for text after the last that matched; 5 s by default. */
  expectOutput(text: string, timeoutMs?: number): Promise<void>;
  /** Types a line, into the REPL or whatever else reads stdin. */
  type(line: string): Promise<void>;
  /** One character, or up, down, left, right, enter, space, tab, backspace or escape. */
  key(key: string): Promise<void>;
  /** As Ctrl-C does. Closing the Uno does it too. */
  stop(): Promise<void>;
}

/** A simulated Uno for any Johnny-Five program. */
export interface TestUno<Rows extends readonly string[] = TwoRows> {
  /** A firmata-io that is ready: `new five.Board({ io })`. */
  readonly io: object;
  /** Each row, a character for a cell. A custom character other than the game's own shows as ▒. */
  readonly lcd: Rows;
  /** Each row as `print` would be given it, such as `I :heart: 21°`, without trailing spaces. */
  readonly lcdText: readonly string[];
  /** The eight rows of dots in a cell, as `createChar` takes them. Null if it holds no glyph. */
  glyphAt(row: number, column: number): number[] | null;
  /** Waits until a row holds this text; 5 s by default. */
  expect(text: string, timeoutMs?: number): Promise<void>;
  /** Waits until the rows are exactly these, but for trailing spaces. */
  rows(rows: readonly string[], timeoutMs?: number): Promise<void>;
  /** Waits until no row holds this text. */
  absent(text: string, timeoutMs?: number): Promise<void>;
  /** Saves the LCD as an SVG file. */
  picture(path: string): Promise<void>;
  /** Resolves once the button is up again. */
  press(button: Button, holdMs?: number): Promise<void>;
  /** Written `13`, `'D13'` or `'A0'`. */
  pin(name: string | number): PressablePin;
  /** Runs a program, unchanged, on this Uno. Resolves when its board is ready. */
  run(file: string | { readonly href: string }, args?: readonly string[]): Promise<TestProgram>;
  close(): Promise<void>;
}
