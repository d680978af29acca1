import { BUTTONS, type Button } from '../../hardware/buttons.js';
import { BLANK_FRAME } from '../../hardware/lcd/frame.js';
import { SYMBOL_GLYPHS } from '../../hardware/lcd/glyphs.js';
import { buttonForKey } from '../../terminal/button-keys.js';
import type { Rect } from '../../terminal/grid.js';
import { wrap } from '../../terminal/text.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { drawLcd, largestLcdScale, lcdSize, type LcdPicture } from '../../terminal/widgets/lcd.js';
import { CONFIRM_KEYS, shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { WHITE } from '../../terminal/widgets/palette.js';
import type { ArrowsConsole } from './console.js';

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
/** The LCD changes cell by cell. Drawing each change would hold up the serial line. */
const FRAME_MS = 16;
/** A key has no release, and a quick press would not be seen. */
const AFTERGLOW_MS = 80;

interface ArrowsPageActions {
  readonly tap: (button: Button) => void;
  readonly quit: () => void;
  readonly redraw: () => void;
}

/** The LCD, the five buttons, and which board is in use. */
export class ArrowsPage implements Page {
  minimum = { width: 44, height: 16 };
  readonly noticeRows = NOTICE_LINES;
  lcd: LcdPicture = BLANK_FRAME;
  board = '';
  /** Why the game is paused, while it is. */
  pause = '';
  /** Until when each button is drawn down. */
  private readonly downUntil = new Map<Button, number>();
  private drawTimer: NodeJS.Timeout | null = null;

  constructor(
    private readonly game: ArrowsConsole,
    private readonly actions: ArrowsPageActions,
  ) {}

  update(fields: Partial<Pick<ArrowsPage, 'lcd' | 'board' | 'pause'>>): void {
    Object.assign(this, fields);
    this.drawTimer ??= setTimeout(() => {
      this.drawTimer = null;
      this.actions.redraw();
    }, FRAME_MS);
  }

  setButton(button: Button, down: boolean): void {
    this.downUntil.set(button, down ? Infinity : performance.now() + AFTERGLOW_MS);
    this.update({});
  }

  onCovered(): void {
    this.game.interrupt('hidden');
  }

  onShown(): void {
    this.game.carryOn('hidden');
  }

  onClosed(): void {
    this.game.stop();
  }

  shortcuts(): Shortcut[] {
    const tap = (key: string) => this.actions.tap(buttonForKey(key) ?? 'select');
    return [
      shortcut(['right', 'left', 'up', 'down'], ['←↑↓→', 'Play'], tap),
      shortcut(CONFIRM_KEYS, ['Enter', 'SELECT'], tap),
      shortcut(['q'], ['Q', 'Quit'], this.actions.quit),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { grid } = canvas;
    const pause = this.pause ? wrap(this.pause.replaceAll('\n', ' '), area.width - 2) : [];
    const around = 1 + PAD.height + NOTICE_LINES;
    const scale = largestLcdScale({ width: area.width, height: area.height - around });
    const size = lcdSize(scale);
    const top = area.y + Math.max(0, (area.height - around - size.height) >> 1);
    grid.centre(top, this.board, { fg: WHITE });
    drawLcd(grid, (area.width - size.width) >> 1, top + 1, this.lcd, scale);

    const below = top + 1 + size.height;
    // Dots cannot be selected, searched or read aloud, so the text stands beside the buttons.
    const textWidth = scale === 1 ? 0 : lcdSize(1).width + 1;
    const padLeft = Math.floor((grid.width - PAD.width - textWidth) / 2);
    if (scale !== 1) drawLcd(grid, padLeft, below + 2, this.lcd, 1);
    for (const button of BUTTONS) this.drawKey(canvas, button, padLeft + textWidth, below);
    pause
      .slice(0, NOTICE_LINES)
      .forEach((line, row) => grid.centre(below + PAD.height + row, line, { fg: ACCENT }));
  }

  private drawKey(canvas: Canvas, button: Button, left: number, top: number): void {
    const [column, row] = KEY_PLACES[button];
    const width = button === 'select' ? SELECT_WIDTH : KEY_WIDTH;
    const rect = {
      x: left + column * KEY_WIDTH,
      y: top + row * KEY_HEIGHT,
      width,
      height: KEY_HEIGHT,
    };
    const downForMs = (this.downUntil.get(button) ?? 0) - performance.now();
    const down = downForMs > 0;
    const style = down ? { fg: ACCENT, bold: true } : { fg: WHITE };
    const label = SYMBOL_GLYPHS[button] + (button === 'select' ? ' SELECT' : '');
    canvas.grid.frame(rect, style, down ? 'heavy' : 'light');
    canvas.grid.centre(rect.y + 1, ` ${label} `, { ...style, inverse: down }, rect);
    canvas.onClick(rect, () => this.actions.tap(button));
    if (down) canvas.redrawIn(downForMs);
  }
}
