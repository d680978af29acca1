import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import { BLANK_FRAME } from '../../lcd/frame.js';
import { SYMBOL_GLYPHS } from '../../lcd/glyphs.js';
import { contains, type Grid, type Rect } from '../grid.js';
import type { InputEvent } from '../input.js';
import type { Screen } from '../terminal.js';
import { wrap } from '../text.js';
import { drawLcd, largestLcdScale, lcdSize, type LcdPicture } from './lcd-panel.js';

const KEY_WIDTH = 7;
const KEY_HEIGHT = 3;
/** Column and row, laid out as on a keyboard. */
const KEY_PLACES: Record<Button, [number, number]> = {
  up: [1, 0],
  left: [0, 1],
  down: [1, 1],
  right: [2, 1],
  select: [3, 1],
};
const SELECT_WIDTH = 12;
const PAD = { width: 3 * KEY_WIDTH + SELECT_WIDTH, height: 2 * KEY_HEIGHT };
const NOTICE_LINES = 3;
const ACCENT = 0xd78700;
const HINT = 'Arrow keys play · Enter is SELECT · Q quits';

export function buttonForKey(event: InputEvent): Button | undefined {
  if (event.type === 'text') return event.text === ' ' ? 'select' : undefined;
  if (event.type !== 'key') return undefined;
  return event.key === 'enter' ? 'select' : BUTTONS.find((button) => button === event.key);
}

export interface ArrowsScreenActions {
  tap(button: Button): void;
  quit(): void;
  onHidden(hidden: boolean): void;
}

/** The LCD, the five buttons, and which board is in use. Its owner sets the fields and redraws. */
export class ArrowsScreen implements Screen {
  minimum = { width: HINT.length + 1, height: 16 };
  readonly down = new Set<Button>();
  lcd: LcdPicture = BLANK_FRAME;
  board = '';
  notice = '';
  /** Why the game is paused, while it is. */
  pause = '';
  private keys: [Button, Rect][] = [];

  constructor(private readonly actions: ArrowsScreenActions) {}

  onHidden(hidden: boolean): void {
    this.actions.onHidden(hidden);
  }

  input(event: InputEvent): void {
    if (event.type === 'text' && event.text.toLowerCase() === 'q') return this.actions.quit();
    const button =
      event.type === 'click'
        ? this.keys.find(([, rect]) => contains(rect, event.x, event.y))?.[0]
        : buttonForKey(event);
    if (button) this.actions.tap(button);
  }

  draw(grid: Grid): void {
    const around = 2 + PAD.height + NOTICE_LINES + 1;
    const scale = largestLcdScale({ width: grid.width, height: grid.height - around });
    const panel = lcdSize(scale);
    const top = Math.floor((grid.height - around - panel.height) / 2);
    const left = Math.floor((grid.width - panel.width) / 2);
    grid.centre(top, 'A R R O W S', { fg: ACCENT, bold: true });
    grid.centre(top + 1, this.board);
    drawLcd(grid, left, top + 2, this.lcd, scale);

    const below = top + 2 + panel.height;
    // Dots cannot be selected, searched or read aloud, so the text stands beside the buttons.
    const textWidth = scale === 1 ? 0 : lcdSize(1).width + 1;
    const padLeft = Math.floor((grid.width - PAD.width - textWidth) / 2);
    if (scale !== 1) drawLcd(grid, padLeft, below + 2, this.lcd, 1);
    this.drawKeys(grid, padLeft + textWidth, below);

    wrap(`${this.pause} ${this.notice}`.trim().replaceAll('\n', ' '), grid.width - 2)
      .slice(0, NOTICE_LINES)
      .forEach((line, row) => grid.centre(below + PAD.height + row, line, { fg: ACCENT }));
    grid.centre(below + PAD.height + NOTICE_LINES, HINT);
  }

  private drawKeys(grid: Grid, left: number, top: number): void {
    this.keys = BUTTONS.map((button) => {
      const [column, row] = KEY_PLACES[button];
      const width = button === 'select' ? SELECT_WIDTH : KEY_WIDTH;
      const x = left + column * KEY_WIDTH;
      return [button, { x, y: top + row * KEY_HEIGHT, width, height: KEY_HEIGHT }];
    });
    for (const [button, rect] of this.keys) {
      const down = this.down.has(button);
      const style = down ? { fg: ACCENT, bold: true } : {};
      const label = SYMBOL_GLYPHS[button] + (button === 'select' ? ' SELECT' : '');
      grid.frame(rect, style, down ? 'heavy' : 'light');
      grid.centre(rect.y + 1, ` ${label} `, { ...style, inverse: down }, rect);
    }
  }
}
