import { checked, checkText, checkTexts } from '../arguments.js';
import type { Expectation } from '../waiter.js';
import { holdsText, isText, spell, type Cells } from './cells.js';
import { checkLcdText, type LcdAlphabet } from './lcd-text.js';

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

export function textShown(cells: () => Cells, text: string): Expectation {
  checkText(text);
  return {
    wanted: `"${text}"`,
    holds: () => cells().some((row) => holdsText(row, text)),
    seen: () => nearMiss(cells(), text),
  };
}

export function textAbsent(cells: () => Cells, text: string, alphabet: LcdAlphabet): Expectation {
  checkText(text);
  checked(() => checkLcdText(text, alphabet));
  return { wanted: `no "${text}"`, holds: () => !cells().some((row) => holdsText(row, text)) };
}

export function rowsShown(cells: () => Cells, rows: readonly string[]): Expectation {
  checkTexts(rows);
  const { length: count, 0: top = [] } = cells();
  if (rows.length !== count) throw new TypeError(`Expected ${count} rows, not ${rows.length}.`);
  const wrong = () =>
    cells().flatMap((row, index) => {
      const text = rows[index] ?? '';
      return isText(row, text) ? [] : [{ text, seen: spell(row) }];
    });
  return {
    wanted: rows.map((row) => `|${row.padEnd(top.length)}|`).join(' '),
    holds: () => wrong().length === 0,
    seen: () => wrong().flatMap(({ text, seen }) => aligned(text.padEnd(seen.length), seen)),
  };
}
