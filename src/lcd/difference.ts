import { COLUMNS, type Frame } from './frame.js';
import { symbolOf } from './glyphs.js';

/** Neighbouring cells, written after one move of the cursor. */
export interface Run {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/**
 * The writes that turn one frame into another; from null, every cell. A symbol that stands alone
 * in the bottom row is written last, so that its time on show starts when the frame is done.
 */
export function difference(from: Frame | null, to: Frame): Run[] {
  const bottom = to.rows[1];
  const symbolColumn = symbolOf(bottom.trim()) ? bottom.search(/\S/) : -1;
  const runs: Run[] = [];
  const last: Run[] = [];
  to.rows.forEach((text, row) => {
    for (let column = 0; column < COLUMNS; column++) {
      const character = text.charAt(column);
      if (from?.rows[row]?.charAt(column) === character) continue;
      const previous = runs.at(-1);
      if (row === 1 && column === symbolColumn) {
        last.push({ row, column, text: character });
      } else if (previous?.row === row && previous.column + previous.text.length === column) {
        runs[runs.length - 1] = { ...previous, text: previous.text + character };
      } else {
        runs.push({ row, column, text: character });
      }
    }
  });
  return [...runs, ...last];
}
