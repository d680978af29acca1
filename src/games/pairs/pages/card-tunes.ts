import { TUNES, type Tune } from '../../../command/tunes.js';
import type { CardView } from '../rules/card-grid.js';

const countOf = (cards: readonly CardView[], ...faces: CardView['face'][]) =>
  cards.filter(({ face }) => faces.includes(face)).length;

/** The sound of a change of the board: for a pair, a miss, and the last pair. */
export function tuneOfChange(
  before: readonly CardView[],
  after: readonly CardView[],
): Tune | undefined {
  if (countOf(after, 'wrong') > countOf(before, 'wrong')) return TUNES.wrong;
  if (countOf(after, 'found') <= countOf(before, 'found')) return undefined;
  return countOf(after, 'found', 'disabled') === after.length ? TUNES.best : TUNES.correct;
}
