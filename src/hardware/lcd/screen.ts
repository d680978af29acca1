import type { Light } from './frame.js';

/** The modules that one controller can drive, the usual one first. */
export const LCD_SIZE_NAMES = [
  '16x2', '20x4', '8x1', '8x2', '12x2', '16x1', '16x4', '20x1', '20x2', '24x1', '24x2', '32x2', '40x1', '40x2',
] as const; // prettier-ignore
export type LcdSizeName = (typeof LCD_SIZE_NAMES)[number];

export interface LcdSize {
  readonly columns: number;
  readonly rows: number;
}

export const LCD_SIZES = Object.fromEntries(
  LCD_SIZE_NAMES.map((name) => [name, { columns: parseInt(name), rows: Number(name.at(-1)) }]),
) as Record<LcdSizeName, LcdSize>;

/** What an LCD of any size shows, before its codes are read as characters. */
export interface LcdScreen {
  readonly codes: readonly (readonly number[])[];
  /** Eight rows of dots for each of the eight slots. */
  readonly glyphMemory: readonly number[];
  readonly light: Light;
  /** Its display has been turned on, or set to two lines, since it got power. */
  readonly setUp: boolean;
  readonly cursor: 'none' | 'line' | 'block';
  /** Its cell, counted row by row. */
  readonly cursorAt: number;
}
