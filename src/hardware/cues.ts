import type { Button } from './buttons.js';

/** A moment of a game that lights and sound can mark: a symbol shown or pressed, or a verdict. */
export type Cue = Button | 'correct' | 'wrong' | 'best';

/** Milliseconds on, off, on and so on. A sounder has one pitch, so rhythm tells the cues apart. */
export const RHYTHMS: Record<Cue, readonly number[]> = {
  left: [70],
  up: [45, 45, 45],
  right: [35, 35, 35, 35, 35],
  down: [260],
  select: [150, 45, 45],
  correct: [60, 40, 60, 40, 220],
  wrong: [280, 80, 280],
  best: [60, 40, 60, 40, 60, 40, 160, 60, 60, 40, 320],
};

const ROUND = ['up', 'right', 'down', 'left', 'select'] as const;
const CHASE = ROUND.map((button) => [button]);
const BLINK = [ROUND, ROUND, ROUND, [], []];

export const FLOURISH_STEP_MS = 60;

/** The LEDs that are lit at each step: a chase for right, and all blinking for wrong. */
export const FLOURISHES: Partial<Record<Cue, readonly (readonly Button[])[]>> = {
  correct: [...CHASE, ...CHASE],
  wrong: [...BLINK, ...BLINK],
  best: [...CHASE, ...CHASE, ...CHASE, ...BLINK],
};
