import type { Random } from '../../../engine/random.js';
import { MATCH_POOLS, THEME_DECKS } from './fair-sets.js';
import { picturesOf, type Picture, type Theme } from './pictures.js';

export interface Deal {
  readonly pictures: readonly Picture[];
  /** The pictures that have yet to have their turn. */
  readonly waiting: readonly Picture[];
}

/** The pictures of a theme that Couples deals. No two of them look alike. */
export function themeDeck(theme: Theme): Picture[] {
  return picturesOf(THEME_DECKS[theme]);
}

/** Deals from those waiting, and starts a new round of the theme when they run out. */
export function dealInRotation(
  theme: Theme,
  waiting: readonly Picture[],
  count: number,
  random: Random,
): Deal {
  if (waiting.length >= count) {
    return { pictures: waiting.slice(0, count), waiting: waiting.slice(count) };
  }
  const rested = random.shuffled(themeDeck(theme).filter((picture) => !waiting.includes(picture)));
  const missing = count - waiting.length;
  return {
    pictures: [...waiting, ...rested.slice(0, missing)],
    // What ends the old round comes last in the new one, so that it does not come straight back.
    waiting: [...rested.slice(missing), ...random.shuffled(waiting)],
  };
}

/** Deals for a level of Match, from a pool that is as near in look as that level asks. */
export function dealFromPool(level: number, count: number, random: Random): Picture[] {
  const pool = picturesOf(random.pick(MATCH_POOLS[level - 1] ?? []));
  return random.shuffled(pool).slice(0, count);
}
