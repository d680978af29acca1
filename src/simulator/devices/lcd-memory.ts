import * as HD from '../../hardware/hd44780.js';
import { COLUMNS } from '../../hardware/lcd/frame.js';
import { decodeCell } from '../../hardware/lcd/glyphs.js';

const SPACE = 0x20;
const LINE_LENGTH = 40;
const ADDRESS_MASK = 0x7f;

/** The HD44780's memories and modes, as they are at power-on, and its instruction set. */
export class LcdMemory {
  readonly text = new Uint8Array(ADDRESS_MASK + 1).fill(SPACE);
  /** Glyph memory comes up holding rubbish. */
  readonly glyphs = Uint8Array.from({ length: 64 }, (_, index) => (index * 11) % 32);
  address = 0;
  eightBit = true;
  private twoLines = false;
  private displayOn = false;
  private addressesGlyphs = false;
  private increment = 1;
  private shiftsOnWrite = false;
  private shift = 0;

  get rows(): [string, string] {
    // Powered but never set up, a module shows one row of solid blocks.
    const dark = this.twoLines ? ' ' : '█';
    const row = (start: number) =>
      Array.from({ length: COLUMNS }, (_, column) =>
        decodeCell(this.text[start + ((column + this.shift) % LINE_LENGTH)] ?? SPACE, this.glyphs),
      ).join('');
    return [
      this.displayOn ? row(0) : dark.repeat(COLUMNS),
      this.displayOn && this.twoLines ? row(HD.SECOND_ROW_ADDRESS) : ' '.repeat(COLUMNS),
    ];
  }

  peek(): number {
    return this.addressed[this.address % this.addressed.length] ?? 0;
  }

  write(byte: number): void {
    this.addressed[this.address % this.addressed.length] = byte;
    if (this.shiftsOnWrite && !this.addressesGlyphs) this.shiftBy(this.increment);
    this.step();
  }

  step(by = this.increment): void {
    const pastLine = this.address % HD.SECOND_ROW_ADDRESS === LINE_LENGTH - 1 && by > 0;
    const skip = pastLine && !this.addressesGlyphs ? HD.SECOND_ROW_ADDRESS - LINE_LENGTH : 0;
    this.address = (this.address + by + skip) & ADDRESS_MASK;
  }

  execute(instruction: number): void {
    const has = (bit: number) => (instruction & bit) !== 0;
    if (instruction >= HD.SET_CGRAM_ADDRESS) {
      this.addressesGlyphs = !has(HD.SET_DDRAM_ADDRESS);
      this.address = instruction % this.addressed.length;
    } else if (has(HD.FUNCTION_SET)) {
      this.eightBit = has(HD.EIGHT_BIT);
      this.twoLines = has(HD.TWO_LINES);
    } else if (has(HD.SHIFT)) {
      const direction = has(HD.SHIFT_RIGHT) ? 1 : -1;
      if (has(HD.SHIFT_DISPLAY)) this.shiftBy(-direction);
      else this.step(direction);
    } else if (has(HD.DISPLAY_CONTROL)) {
      this.displayOn = has(HD.DISPLAY_ON);
    } else if (has(HD.ENTRY_MODE)) {
      this.increment = has(HD.ENTRY_INCREMENT) ? 1 : -1;
      this.shiftsOnWrite = has(HD.ENTRY_SHIFTS_DISPLAY);
    } else if (instruction !== 0) {
      this.addressesGlyphs = false;
      this.address = 0;
      this.shift = 0;
      if (instruction === HD.CLEAR_DISPLAY) {
        this.text.fill(SPACE);
        this.increment = 1;
      }
    }
  }

  private get addressed(): Uint8Array {
    return this.addressesGlyphs ? this.glyphs : this.text;
  }

  private shiftBy(columns: number): void {
    this.shift = (this.shift + columns + LINE_LENGTH) % LINE_LENGTH;
  }
}
