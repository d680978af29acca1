import { COLUMNS, type Frame } from './frame.js';
import { SYMBOL_GLYPHS } from './glyphs.js';

/** Neighbouring cells, written after one move of the cursor. */
export interface Run {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/**
 * The writes that turn one frame into another. The bottom row goes first, since echoes are there.
 * A symbol to be watched goes last, so that its time on show starts when the frame is done.
 */
export function difference(from: Frame, to: Frame): Run[] {
  const runs: Run[] = [];
  const last: Run[] = [];
  for (const row of [1, 0] as const) {
    for (let column = 0; column < COLUMNS; column++) {
      const character = to.rows[row].charAt(column);
      if (from.rows[row].charAt(column) === character) continue;
      const previous = runs.at(-1);
      if (to.symbol && character === SYMBOL_GLYPHS[to.symbol]) {
        last.push({ row, column, text: character });
      } else if (previous?.row === row && previous.column + previous.text.length === column) {
        runs[runs.length - 1] = { ...previous, text: previous.text + character };
      } else {
        runs.push({ row, column, text: character });
      }
    }
  }
  return [...runs, ...last];
}
