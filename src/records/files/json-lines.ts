export const NEWLINE = 0x0a;
/** Some 350,000 moves. A long game has about 500. */
export const MAX_JOURNAL_BYTES = 16 * 1024 * 1024;

export function jsonLine(value: unknown): string {
  return `${JSON.stringify(value)}\n`;
}

export interface JsonLine {
  readonly number: number;
  /** Undefined when the line is not JSON. */
  readonly value: unknown;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Leaves out blank lines, and a last line that was cut short while it was being written. */
export function parseJsonLines(bytes: Uint8Array): JsonLine[] {
  const lines = new TextDecoder().decode(bytes).split('\n');
  return lines.flatMap((text, index) => {
    if (text.trim() === '') return [];
    const value = parseJson(text);
    const torn = value === undefined && index > 0 && index === lines.length - 1;
    return torn ? [] : [{ number: index + 1, value }];
  });
}

/** What a disk gives for a block that was never written, and erased flash. No JSON holds either. */
const UNWRITTEN = [0x00, 0xff];

/** Where a power cut has left its first hole, or else the end. */
export function holeIn(bytes: Buffer): number {
  const holes = UNWRITTEN.map((byte) => bytes.indexOf(byte)).filter((at) => at >= 0);
  return Math.min(bytes.length, ...holes);
}
