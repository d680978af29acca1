import type { Button } from '../buttons.js';
import type { Cue } from '../cues.js';

export const COLUMNS = 16;
export const ROWS = 2;
export const LIGHTS = ['plain', 'green', 'red'] as const;

/** The backlight's colour, on an LCD that has a choice. */
export type Light = (typeof LIGHTS)[number];

/** What the LCD shows: two rows of 16 characters, with each glyph as its Unicode look-alike. */
export interface Frame {
  readonly rows: readonly [string, string];
  readonly light: Light;
  /** The symbol that is on show, for a time that counts. */
  readonly symbol?: Button;
  /** To be played once, when this frame comes up. */
  readonly cue?: Cue;
}

type Rows = readonly (string | number)[];

/** A frame as a game may give it: only the rows, which may be short, long or missing. */
export type Picture = Rows | ({ readonly rows: Rows } & Partial<Omit<Frame, 'rows'>>);

export function makeFrame(top: string, bottom: string, light: Light = 'plain'): Frame {
  const fit = (row: string) => row.padEnd(COLUMNS).slice(0, COLUMNS);
  return { rows: [fit(top), fit(bottom)], light };
}

export const BLANK_FRAME = makeFrame('', '');

/** The rows between bars, for messages and reports. */
export function frameLines({ rows }: Pick<Frame, 'rows'>): string[] {
  return rows.map((row) => `|${row}|`);
}

/** What `doctor` shows to check an LCD, and the guide says to expect. */
export const TEST_FRAME = makeFrame('MEMORUNO DOCTOR', '←↑→↓● LCD OK');
