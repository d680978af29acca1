import type { Cells } from './cells.js';

/** An LCD as a test sees it. */
export interface LcdView {
  /** One character a cell. */
  readonly rows: readonly string[];
  cells(): Cells;
  svg(): string;
  /** Brings what is known of it up to date, before a check. */
  confirm?(): Promise<void> | void;
  /** False if the program may be writing to another. Text is sure to be absent from the wrong one. */
  isInUse?(): boolean;
  knowsGlyph?(name: string): boolean;
  /** For a failure. */
  advice?(): string[];
}
