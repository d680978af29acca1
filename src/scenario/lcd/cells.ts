/** The ways in which one cell of the LCD may be written in a test. The first is the best. */
export type Cell = readonly [string, ...string[]];
export type Cells = readonly (readonly Cell[])[];

export function plainCells(rows: readonly string[]): Cells {
  return rows.map((row) => Array.from(row, (character) => [character]));
}

export function spell(row: readonly Cell[]): string {
  return row.map(([best]) => best).join('');
}

/** Plain text and the names of glyphs, in turn. Such a name is never spelt out by letters. */
export type Pieces = readonly string[];

/** How many cells, from this one on, spell the text in any letter case; undefined if they do not. */
function cellsSpelling(row: readonly Cell[], from: number, pieces: Pieces): number | undefined {
  let column = from;
  for (const [index, piece] of pieces.entries()) {
    const isGlyph = index % 2 === 1;
    for (let rest = piece.toUpperCase(); rest !== ''; column++) {
      const way = row[column]
        ?.map((each) => each.toUpperCase())
        .find((each) => (isGlyph ? rest === each : rest.startsWith(each)));
      if (way === undefined) return undefined;
      rest = rest.slice(way.length);
    }
  }
  return column - from;
}

/** `fits` is given what stands before and after the text. */
export function holdsText(
  row: readonly Cell[],
  pieces: Pieces,
  fits: (before: string, after: string) => boolean = () => true,
): boolean {
  return row.some((_, column) => {
    const count = cellsSpelling(row, column, pieces);
    if (count === undefined) return false;
    return fits(spell(row.slice(0, column)), spell(row.slice(column + count)));
  });
}

/** But for trailing spaces. */
export function isText(row: readonly Cell[], pieces: Pieces): boolean {
  const count = cellsSpelling(row, 0, pieces);
  return count !== undefined && spell(row.slice(count)).trim() === '';
}

export function lcdLines(rows: readonly string[]): string[] {
  return ['The LCD showed:', ...rows.map((row) => `  |${row}|`)];
}
