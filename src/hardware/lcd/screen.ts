import type { Light } from './frame.js';

export const LCD_SIZE_NAMES = ['16x2', '20x4'] as const;
export type LcdSizeName = (typeof LCD_SIZE_NAMES)[number];

export interface LcdSize {
  readonly columns: number;
  readonly rows: number;
}

export const LCD_SIZES: Record<LcdSizeName, LcdSize> = {
  '16x2': { columns: 16, rows: 2 },
  '20x4': { columns: 20, rows: 4 },
};

/** What an LCD of any size shows, before its codes are read as characters. */
export interface LcdScreen {
  readonly codes: readonly (readonly number[])[];
  /** Eight rows of dots for each of the eight slots. */
  readonly glyphMemory: readonly number[];
  readonly light: Light;
  /** Its display has been turned on, or set to two lines, since it got power. */
  readonly setUp: boolean;
}
