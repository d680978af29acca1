import { inTurn, lasts, type Check, type Proof } from '../checks/check.js';
import { wholeness } from '../../circuit/values/whole-text.js';
import { holdsText, isText, spell, type Cells } from './cells.js';
import { isStockGlyph, piecesOf } from './lcd-text.js';
import type { LcdView } from './lcd-view.js';

/** Longer than Johnny-Five takes to move the cursor and write one more character. */
export const WRITING_MS = 25;
/** Some programs let a moment pass between clearing the LCD and printing again. */
export const REDRAW_MS = 100;
const INDENT = '  expected  ';

function differs(a = ' ', b = ' '): boolean {
  return a.toUpperCase() !== b.toUpperCase();
}

/** The one above the other, with a mark under each difference. */
function aligned(expected: string, seen: string, column = 0): string[] {
  const marks = Array.from(expected, (character, index) =>
    differs(character, seen[column + index]) ? '^' : ' ',
  );
  const gap = ' '.repeat(column);
  return [
    `${INDENT}${gap}|${expected}|`,
    `${'  seen'.padEnd(INDENT.length)}|${seen}|`,
    `${' '.repeat(INDENT.length + 1)}${gap}${marks.join('')}`.trimEnd(),
  ];
}

/** The text against the place that is most like it, if half of it is there. */
function nearMiss(cells: Cells, text: string): string[] {
  const characters = [...text];
  const places = cells.map(spell).flatMap((row) =>
    Array.from(row, (_, column) => {
      const same = characters.filter(
        (each, at) => each !== ' ' && !differs(each, row[column + at]),
      );
      return { row, column, score: same.length };
    }),
  );
  const [best] = places.sort((a, b) => b.score - a.score);
  return best && 2 * best.score >= text.length ? aligned(text, best.row, best.column) : [];
}

/** A program that redraws without a pause shows its text only until its next `clear`. */
function clearedAgain(cells: () => Cells): () => boolean {
  let times = 0;
  return () => cells().every((row) => isText(row, [])) && ++times > 1;
}

/** Why text that seems to be there does not count. */
function lookAlikes(cells: Cells, text: string): string[] {
  if (!cells.some((row) => holdsText(row, [text]))) return [];
  const pieces = piecesOf(text);
  if (!cells.some((row) => holdsText(row, pieces)))
    return [`The LCD shows the letters of ${pieces[1]}, and no glyph. Is useChar missing?`];
  const isWhole = cells.some((row) => holdsText(row, pieces, wholeness(text)));
  return isWhole ? [] : [`"${text}" is there only as part of a longer word or number.`];
}

/** `flush` ends when the board has caught up, and so any redraw is over. */
export function textShown(cells: () => Cells, text: string, flush: Proof): Check {
  const [pieces, isWhole] = [piecesOf(text), wholeness(text)];
  return {
    wanted: `"${text}"`,
    holds: () => cells().some((row) => holdsText(row, pieces, isWhole)),
    seen: () => [...nearMiss(cells(), text), ...lookAlikes(cells(), text)],
    proof: lasts(WRITING_MS),
    disproof: inTurn(lasts(REDRAW_MS), flush),
    wasReached: clearedAgain(cells),
  };
}

export function textAbsent(cells: () => Cells, text: string, flush: Proof, lcd: LcdView): Check {
  // A glyph's name that is misspelt would always be absent.
  const unknown = () =>
    piecesOf(text)
      .filter((_, index) => index % 2 === 1)
      .find((name) => !isStockGlyph(name) && lcd.knowsGlyph?.(name.slice(1, -1)) === false);
  return {
    wanted: `no "${text}"`,
    holds: () =>
      !cells().some((row) => holdsText(row, [text])) && (lcd.isInUse?.() ?? true) && !unknown(),
    seen: () => (unknown() ? [`The program has no glyph named ${unknown()}.`] : []),
    proof: inTurn(lasts(REDRAW_MS), flush),
  };
}

export function rowsShown(cells: () => Cells, rows: readonly string[], flush: Proof): Check {
  const pieces = rows.map((row) => piecesOf(row.trimEnd()));
  const wrong = () =>
    cells().flatMap((row, index) =>
      isText(row, pieces[index] ?? []) ? [] : [{ text: rows[index] ?? '', row }],
    );
  return {
    wanted: rows.map((row) => `|${row.padEnd(cells()[0]?.length ?? 0)}|`).join(' '),
    holds: () => wrong().length === 0,
    seen: () =>
      wrong().flatMap(({ text, row }) => [
        ...aligned(text.padEnd(spell(row).length), spell(row)),
        ...(isText(row, [text.trimEnd()]) ? lookAlikes([row], text.trimEnd()) : []),
      ]),
    proof: inTurn(lasts(WRITING_MS), flush),
    disproof: inTurn(lasts(REDRAW_MS), flush),
    wasReached: clearedAgain(cells),
  };
}
