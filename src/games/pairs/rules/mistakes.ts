import type { CardGrid } from './card-grid.js';

/** A level's board before and after a move. */
interface Picked {
  readonly before: { readonly board: CardGrid };
  readonly after: { readonly board: CardGrid };
}

/**
 * Counts the turns of one board whose cards differ. One is forgotten if a perfect memory would have
 * avoided it: the first card's partner had been seen, or the second card had.
 */
export function countMistakes(moves: readonly Picked[], allShownFirst = false) {
  const seen = new Set<number>();
  const count = { mistakes: 0, forgotten: 0 };
  for (const { before, after } of moves) {
    const { turns, picked, pictures } = after.board;
    const [first, second] = picked;
    if (turns === before.board.turns || first === undefined || second === undefined) continue;
    const partner = pictures.findIndex(
      (picture, place) => picture === pictures[first] && place !== first,
    );
    count.mistakes++;
    if (allShownFirst || seen.has(partner) || seen.has(second)) count.forgotten++;
    seen.add(first).add(second);
  }
  return count;
}

/** The moves of each level that was cleared, with the first and the last of them. */
export function clearedLevels<Move extends Picked>(moves: readonly Move[]) {
  const levels: { moves: Move[]; first: Move; last: Move }[] = [];
  let current: Move[] = [];
  for (const move of moves) {
    // Going on from a cleared level is no part of either board.
    if (move.before.board.pairsLeft === 0) continue;
    current.push(move);
    if (move.after.board.pairsLeft > 0) continue;
    levels.push({ moves: current, first: current[0] ?? move, last: move });
    current = [];
  }
  return levels;
}
