/** Which pin, or which bit of an expander's port, carries each of the LCD's lines. */
export interface LcdLines {
  readonly rs: number;
  readonly e: number;
  /** D4 to D7. */
  readonly data: readonly number[];
}

export interface ExpanderLines extends LcdLines {
  readonly rw: number;
}

/** Spreads a nibble over the data lines' bits. */
export function nibbleToPort({ data }: LcdLines, nibble: number): number {
  return data.reduce((port, bit, index) => port | (((nibble >> index) & 1) << bit), 0);
}

export function portToNibble({ data }: LcdLines, port: number): number {
  return data.reduce((nibble, bit, index) => nibble | (((port >> bit) & 1) << index), 0);
}
