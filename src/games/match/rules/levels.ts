import { mostPairs, type AnyTheme } from '../../pairs/rules/themes.js';
import type { MatchSettings, Stars } from './types.js';

export const MATCH_LEVELS = 7;

/** How long two unlike tiles stay up, unless the child picks again first. */
export const MATCH_FLIP_MS = 1000;

/** The rows of a level's grid, and so also its columns. */
export function gridSide(level: number): number {
  return level + 1;
}

export function pairsAt(level: number): number {
  return Math.floor(gridSide(level) ** 2 / 2);
}

/** The mean turns that a perfect memory needs (Velleman and Warrington, 2013). */
export function parTurns(pairs: number): number {
  return 1.6137 * pairs - 0.5113;
}

/** Par is a mean, so three stars leave room for bad luck. Finishing always earns one. */
export function starsFor(turns: number, pairs: number): Stars {
  const par = parTurns(pairs);
  if (turns <= Math.ceil(1.25 * par)) return 3;
  return turns <= Math.ceil(2 * par) ? 2 : 1;
}

/** The last level whose board so many pairs can fill. */
export function lastLevelFor(pairs: number): number {
  let level = MATCH_LEVELS;
  while (level > 1 && pairsAt(level) > pairs) level--;
  return level;
}

/** The levels that are played: those asked for, as far as the theme can fill them. */
export function levelsOf({ theme, firstLevel = 1, lastLevel = MATCH_LEVELS }: MatchSettings) {
  const last = Math.min(lastLevel, lastLevelFor(mostPairs(theme)));
  return { first: Math.min(firstLevel, last), last };
}

export function levelsText(first: number, last: number): string {
  return first === last ? `level ${first}` : `levels ${first} to ${last}`;
}

/** A part of the game is ranked only against the same part. */
export function matchLeague(settings: MatchSettings): string {
  const { first, last } = levelsOf(settings);
  return first === 1 && last === MATCH_LEVELS ? '' : levelsText(first, last);
}

/** Says where a theme ends, if that is early. */
export function matchLimit(theme: AnyTheme): string | undefined {
  if (typeof theme === 'string') return undefined;
  const pictures = mostPairs(theme);
  const last = lastLevelFor(pictures);
  if (last === MATCH_LEVELS) return undefined;
  return `With ${pictures} different pictures, Match ends at level ${last}. Level ${last + 1} needs ${pairsAt(last + 1)}.`;
}
