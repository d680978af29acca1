/** The ways in which one cell of the LCD may be written in a test. The first is the best. */
export type Cell = readonly [string, ...string[]];
export type Cells = readonly (readonly Cell[])[];

export function plainCells(rows: readonly string[]): Cells {
  return rows.map((row) => Array.from(row, (character) => [character]));
}

export function spell(row: readonly Cell[]): string {
  return row.map(([best]) => best).join('');
}

/** How many cells, from this one on, spell the text in any letter case; undefined if they do not. */
function cellsSpelling(row: readonly Cell[], from: number, text: string): number | undefined {
  let rest = text.toUpperCase();
  let column = from;
  for (; rest !== ''; column++) {
    const way = row[column]
      ?.map((each) => each.toUpperCase())
      .find((each) => rest.startsWith(each));
    if (way === undefined) return undefined;
    rest = rest.slice(way.length);
  }
  return column - from;
}

export function holdsText(row: readonly Cell[], text: string): boolean {
  return row.some((_, column) => cellsSpelling(row, column, text) !== undefined);
}

/** But for trailing spaces. */
export function isText(row: readonly Cell[], text: string): boolean {
  const count = cellsSpelling(row, 0, text.trimEnd());
  return count !== undefined && spell(row.slice(count)).trim() === '';
}

export function lcdLines(rows: readonly string[]): string[] {
  return ['The LCD showed:', ...rows.map((row) => `  |${row}|`)];
}
