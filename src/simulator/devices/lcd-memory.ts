import * as HD from '../../hardware/hd44780.js';
import { decodeCell } from '../../hardware/lcd/glyphs.js';
import { SOLID_BLOCK } from '../../hardware/lcd/rom.js';
import { LCD_SIZES, type LcdScreen, type LcdSize } from '../../hardware/lcd/screen.js';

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

  /** Shows nothing, as an LCD without power does. */
  static blank(): LcdMemory {
    const memory = new LcdMemory();
    memory.twoLines = true;
    return memory;
  }

  /** As a 16x2 shows it, with the game's glyphs as their look-alikes. */
  get rows(): [string, string] {
    const decode = (code: number) =>
      this.displayOn || code === SPACE ? decodeCell(code, this.glyphs) : '█';
    const [top = '', bottom = ''] = this.codes(LCD_SIZES['16x2']).map((row) =>
      row.map(decode).join(''),
    );
    return [top, bottom];
  }

  screen(size: LcdSize): Omit<LcdScreen, 'light'> {
    const setUp = this.displayOn || this.twoLines;
    return { codes: this.codes(size), glyphMemory: [...this.glyphs], setUp };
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

  /** The controller has two lines. On a module of four rows, each goes on two rows further down. */
  private codes({ columns, rows }: LcdSize): number[][] {
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const line = row % 2;
        if (line === 1 && !this.twoLines) return SPACE;
        // Powered but never set up, a module shows its first line as solid blocks.
        if (!this.displayOn) return this.twoLines ? SPACE : SOLID_BLOCK;
        const place = ((row >> 1) * columns + column + this.shift) % LINE_LENGTH;
        return this.text[line * HD.SECOND_ROW_ADDRESS + place] ?? SPACE;
      }),
    );
  }

  private get addressed(): Uint8Array {
    return this.addressesGlyphs ? this.glyphs : this.text;
  }

  private shiftBy(columns: number): void {
    this.shift = (this.shift + columns + LINE_LENGTH) % LINE_LENGTH;
  }
}
