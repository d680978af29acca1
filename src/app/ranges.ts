import { MIN_MEMORISE_MS, MIN_PLAY_MS } from '../games/couples/levels.js';

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The times of Couples that a player may set, in seconds. */
export const COUPLES_SECONDS = {
  memoriseMs: { min: MIN_MEMORISE_MS / 1000, max: 60 },
  playMs: { min: MIN_PLAY_MS / 1000, max: 600 },
  flipMs: { min: 0.1, max: 10 },
} as const;

export const PLAYBACK_SPEEDS: Range = { min: 0.1, max: 100 };

/** A number as people type it, with a point or a comma and in full-width digits too; else NaN. */
export function parseDecimal(text: string): number {
  const plain = text.normalize('NFKC').trim();
  return /^(\d+|\d*[.,]\d{1,2})$/.test(plain) ? Number(plain.replace(',', '.')) : NaN;
}

export function rangeProblem(value: number, { min, max }: Range): string | null {
  return value >= min && value <= max ? null : `Give a number from ${min} to ${max}.`;
}
