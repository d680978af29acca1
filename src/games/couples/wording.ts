import { t } from '../../language/language.js';
import { mostPairs, type AnyTheme } from '../pairs/rules/themes.js';
import { MAX_CARDS, mostCards, type CouplesSettings } from './rules/levels.js';

/** Says where the boards of a theme stop growing, if that is early. */
export function couplesLimit(theme: AnyTheme): string | undefined {
  const cards = mostCards(theme);
  return cards === MAX_CARDS ? undefined : t.couples.limit(mostPairs(theme), cards);
}

/** Smaller boards make for longer games, so their scores are ranked apart. */
export function couplesLeague({ theme }: CouplesSettings<AnyTheme>): string {
  const cards = mostCards(theme);
  return cards === MAX_CARDS ? '' : t.couples.upTo(cards);
}
