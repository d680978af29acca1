/** A column of a table, inside a game or printed by a command. */
export interface Column<Row> {
  readonly title: string;
  readonly text: (row: Row) => string;
  readonly right?: boolean;
}

export function figure<Row>(title: string, value: (row: Row) => string | number): Column<Row> {
  return { title, text: (row) => String(value(row)), right: true };
}
