import { BUTTONS, perButton, type Button, type PerButton } from './buttons.js';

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

/** The key whose reading is nearest, or null if that is the idle level. */
export function decodeLadder(readings: PerButton<number>, reading: number): Button | null {
  const distance = (key: Button | null) => Math.abs(reading - (key ? readings[key] : LADDER_IDLE));
  return BUTTONS.reduce<Button | null>(
    (best, key) => (distance(key) < distance(best) ? key : best),
    null,
  );
}
