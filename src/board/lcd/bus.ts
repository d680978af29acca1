import type { Light } from '../../hardware/lcd/frame.js';

/** How nibbles reach an HD44780. The rigs differ only behind this. */
export interface LcdBus {
  /** Sets up the pins or the expander, with the backlight on. */
  prepare(): void;
  /** May be held back until `flush`, to be packed with others. */
  writeNibble(isData: boolean, nibble: number): void;
  flush(): void;
  /** Reads the byte at the LCD's address counter; null if the expander does not answer. */
  readData?(): Promise<number | null>;
  setLight?(light: Light): void;
  /** Sets an expander's registers again, in case the line has changed them. */
  refresh?(): void;
}
