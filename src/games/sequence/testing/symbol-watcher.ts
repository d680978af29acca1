import type { Button } from '../../../hardware/buttons.js';
import type { Frame } from '../../../hardware/lcd/frame.js';
import { symbolOf } from '../../../hardware/lcd/glyphs.js';
import { WATCH_PROMPT } from '../screens.js';

const SHOW_ROW = new RegExp(`^${WATCH_PROMPT} +(\\d+)/(\\d+)$`);

/** Remembers a sequence as a player does: from the LCD alone. */
export class SymbolWatcher {
  /** How long the sequence was said to be. */
  length = 0;
  private readonly symbols = new Map<number, Button>();

  get seen(): Button[] {
    return [...this.symbols.values()];
  }

  look({ rows: [top, bottom] }: Pick<Frame, 'rows'>): void {
    const [, position, length] = SHOW_ROW.exec(top) ?? [];
    const symbol = symbolOf(bottom.trim());
    if (!position || !symbol) return;
    if (position === '1') this.forget();
    this.length = Number(length);
    this.symbols.set(Number(position), symbol);
  }

  forget(): void {
    this.symbols.clear();
  }
}
