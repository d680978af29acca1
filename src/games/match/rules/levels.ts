import { mostPairs, type AnyTheme, type CLASSIC } from '../../pairs/rules/themes.js';

export const MATCH_LEVELS = 7;

/** How long two unlike tiles stay up, unless the child picks again first. */
export const MATCH_FLIP_MS = 1000;

export type Stars = 1 | 2 | 3;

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

/** Says where a theme ends, if that is early. */
export function matchLimit(theme: AnyTheme | typeof CLASSIC): string | undefined {
  if (typeof theme === 'string') return undefined;
  const pictures = mostPairs(theme);
  const last = lastLevelFor(pictures);
  if (last === MATCH_LEVELS) return undefined;
  return `With ${pictures} different pictures, Match ends at level ${last}. Level ${last + 1} needs ${pairsAt(last + 1)}.`;
}
