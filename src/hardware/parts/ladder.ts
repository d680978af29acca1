import { fieldsOf } from '../../errors/fields.js';
import { BUTTONS, perButton, type Button, type PerButton } from '../buttons.js';
import { FIRST_ANALOG_PIN } from '../pins.js';
import { RigProblem, type PartKind, type RigOption } from './kind.js';
import { readWord } from './read-option.js';

export const LADDER_CHANNEL = 0;
/** What A0 reads with no key down, and with each key of the known resistor ladders. */
export const LADDER_IDLE = 1023;
export const LADDER_NAMES = ['v1.0', 'v1.1', 'clone', 'cytron'] as const;
export type LadderName = (typeof LADDER_NAMES)[number];
export const LADDERS: Record<LadderName, PerButton<number>> = {
  'v1.0': { right: 0, up: 144, down: 329, left: 504, select: 741 },
  'v1.1': { right: 0, up: 205, down: 405, left: 623, select: 824 },
  clone: { right: 0, up: 100, down: 257, left: 411, select: 640 },
  cytron: { right: 0, up: 512, down: 683, left: 768, select: 819 },
};

/** Halfway between the two common ladders, v1.0 and the clone, so that it reads both. */
export const USUAL_LADDER = perButton((key) =>
  Math.round((LADDERS['v1.0'][key] + LADDERS.clone[key]) / 2),
);

/** The keypad shield's five keys, which share A0 through a ladder of resistors. */
export interface Ladder {
  readonly type: 'ladder';
  readonly readings: PerButton<number>;
}

/** The key whose reading is nearest, or null if that is the idle level. */
export function decodeLadder(readings: PerButton<number>, reading: number): Button | null {
  const distance = (key: Button | null) => Math.abs(reading - (key ? readings[key] : LADDER_IDLE));
  return BUTTONS.reduce<Button | null>(
    (best, key) => (distance(key) < distance(best) ? key : best),
    null,
  );
}

function readReading(value: unknown): number {
  const reading = typeof value === 'number' || typeof value === 'string' ? Number(value) : NaN;
  if (Number.isInteger(reading) && reading >= 0 && reading < LADDER_IDLE) return reading;
  throw new RigProblem(`Give each of the five keys a reading from 0 to ${LADDER_IDLE - 1}.`);
}

const LADDER: RigOption<PerButton<number>> = {
  key: 'ladder',
  argument: 'preset',
  help: `the keypad shield's resistors: ${LADDER_NAMES.join(', ')}`,
  read: (value) =>
    typeof value === 'object'
      ? perButton((button) => readReading(fieldsOf(value)[button]))
      : LADDERS[readWord(value, LADDER_NAMES)],
};

export const ladderKind: PartKind<Ladder> = {
  place: 'input',
  options: [LADDER],
  choose: (chosen, known) => known && { ...known, readings: chosen(LADDER) ?? known.readings },
  toOptions: ({ readings }) => ({ ladder: readings }),
  claims: () => [{ pin: FIRST_ANALOG_PIN + LADDER_CHANNEL, use: "shield's keys" }],
};
