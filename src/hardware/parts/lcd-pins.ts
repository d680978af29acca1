import type { LcdLines } from '../lcd/lines.js';
import type { PartKind } from './kind.js';

/** An LCD on the Uno's own pins. Its RW line is tied to ground, so it cannot be read. */
export interface LcdOnPins extends LcdLines {
  readonly type: 'lcd-pins';
  /** Never driven high: on many shields it feeds a transistor with no resistor between. */
  readonly backlightPin?: number;
}

export const KEYPAD_SHIELD_LCD: LcdOnPins = {
  type: 'lcd-pins',
  rs: 8,
  e: 9,
  data: [4, 5, 6, 7],
  backlightPin: 10,
};

export const lcdPinsKind: PartKind<LcdOnPins> = {
  place: 'display',
  options: [],
  choose: (_chosen, known) => known,
  toOptions: () => ({}),
  claims: ({ rs, e, data, backlightPin }) => [
    { pin: rs, use: "LCD's RS" },
    { pin: e, use: "LCD's E" },
    ...data.map((pin, line) => ({ pin, use: `LCD's D${line + 4}` })),
    ...(backlightPin === undefined ? [] : [{ pin: backlightPin, use: "LCD's backlight" }]),
  ],
};
