import { BUTTONS } from '../../../hardware/buttons.js';

/** The manual's M, N, T and D. */
export interface RoundSettings {
  readonly symbols: number;
  readonly length: number;
  readonly answerMs: number;
  readonly showMs: number;
}

export const PRACTICE_DEFAULTS: RoundSettings = {
  symbols: 2,
  length: 3,
  answerMs: 2000,
  showMs: 1000,
};

export const PRACTICE_RANGES = {
  symbols: { min: 2, max: BUTTONS.length, step: 1 },
  length: { min: 1, max: 99, step: 1 },
  answerMs: { min: 100, max: 9900, step: 100 },
  showMs: { min: 100, max: 9900, step: 100 },
} as const;

export const STORY_LEVEL_NAMES = ['easy', 'medium', 'hard'] as const;
export type StoryLevel = (typeof STORY_LEVEL_NAMES)[number];

export const STORY_LEVELS: Record<StoryLevel, { first: RoundSettings; multiplier: number }> = {
  easy: { first: { symbols: 2, length: 5, showMs: 2800, answerMs: 3000 }, multiplier: 1 },
  medium: { first: { symbols: 3, length: 6, showMs: 1800, answerMs: 2000 }, multiplier: 2 },
  hard: { first: { symbols: 4, length: 7, showMs: 1200, answerMs: 1500 }, multiplier: 3 },
};

export type ArrowsSettings =
  | ({ readonly mode: 'practice' } & RoundSettings)
  | {
      readonly mode: 'story';
      readonly level: StoryLevel;
      /** The ranking's lowest score at the start. It is recorded so that a replay needs no ranking. */
      readonly scoreToBeat: number;
    };

const STORY_LONGEST = 12;
const STORY_LENGTH_WITH_NEW_SYMBOL = 6;

export function firstRound(settings: ArrowsSettings): RoundSettings {
  return settings.mode === 'story' ? STORY_LEVELS[settings.level].first : settings;
}

/** The round after a cleared one, or null when the story is won. */
export function nextRound(settings: ArrowsSettings, round: RoundSettings): RoundSettings | null {
  if (settings.mode === 'practice') {
    return { ...round, length: Math.min(round.length + 1, PRACTICE_RANGES.length.max) };
  }
  if (round.length < STORY_LONGEST) return { ...round, length: round.length + 1 };
  if (round.symbols === BUTTONS.length) return null;
  return { ...round, symbols: round.symbols + 1, length: STORY_LENGTH_WITH_NEW_SYMBOL };
}

export function pointsFor(settings: ArrowsSettings, round: RoundSettings): number {
  if (settings.mode === 'practice') return 0;
  return STORY_LEVELS[settings.level].multiplier * round.symbols * round.length;
}
