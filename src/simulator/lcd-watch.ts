import { BLANK_FRAME, type Light } from '../hardware/lcd/frame.js';
import { LCD_SIZES } from '../hardware/lcd/screen.js';
import type { Hd44780 } from './devices/hd44780.js';
import { LcdMemory } from './devices/lcd-memory.js';
import type { FromWorker, WorkbenchSpec } from './protocol.js';

/** Tells the computer when the LCD looks different. */
export class LcdWatch {
  /** Reading it costs far more than a pin's edge does, so it is read only after a write. */
  written = true;
  private light: Light | null = null;
  private lastFrame = '';
  private lastScreen = '';

  constructor(
    private readonly size: WorkbenchSpec['lcdSize'],
    private readonly report: (message: FromWorker) => void,
  ) {}

  look({ memory }: Hd44780, light: Light | null, atMs: number): void {
    if (!this.written && light === this.light) return;
    this.written = false;
    this.light = light;

    const rows = memory?.rows ?? BLANK_FRAME.rows;
    const frame = `${light}${rows.join('')}`;
    if (frame !== this.lastFrame) {
      const lcd = { rows, light: light ?? 'plain', lit: light !== null };
      this.report({ type: 'lcd', lcd, at: atMs });
    }
    this.lastFrame = frame;

    if (!this.size) return;
    const screen = {
      ...(memory ?? LcdMemory.blank()).screen(LCD_SIZES[this.size]),
      light: light ?? 'plain',
    };
    const key = JSON.stringify(screen);
    if (key !== this.lastScreen) this.report({ type: 'screen', screen });
    this.lastScreen = key;
  }
}
