import type { Grid, Size } from '../grid.js';
import type { InputEvent } from '../input.js';
import type { Screen, Terminal } from '../terminal.js';
import { shortened, widthOf, wrap } from '../text.js';
import { Canvas } from './canvas.js';
import { MenuBar, type Menu } from './menu-bar.js';
import { keyOf, shortcut, type Page, type Shortcut } from './page.js';
import { GOLD, INK, paletteOf, WHITE } from './palette.js';

/** Two rows under 24, so that it also fits inside tmux in a standard window. */
const USUAL_MINIMUM = { width: 78, height: 22 };

/** The frame round every page: a menu bar above, and key hints and any warning below. */
export class Shell implements Screen {
  title = '';
  palette = paletteOf();
  private pages: Page[] = [];
  private menuBar = this.makeMenuBar([]);
  private readonly notices = new Set<string>();
  private terminal: Terminal | undefined;
  private canvas: Canvas | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** Counts the changes of page, by which a page that is slow to load knows that it is too late. */
  private changes = 0;

  /** Keys that were typed ahead, while one game gives way to another. */
  private held: InputEvent[] | undefined;

  get minimum(): Size {
    return this.top?.minimum ?? USUAL_MINIMUM;
  }

  attach(terminal: Terminal): void {
    this.terminal = terminal;
    terminal.show(this);
  }

  /** Starts afresh from one page. */
  reset(home: Page, { title, menus }: { title: string; menus: readonly Menu[] }): void {
    this.keep(0);
    this.title = title;
    this.palette = paletteOf();
    this.menuBar = this.makeMenuBar(menus);
    this.push(home);
    const typedAhead = this.held ?? [];
    this.held = undefined;
    for (const event of typedAhead) this.input(event);
  }

  /** The pages stay in view, but what is typed is kept for those of the next `reset`. */
  holdKeys(): void {
    this.held ??= [];
  }

  push(page: Page): void {
    this.top?.onCovered?.();
    this.pages.push(page);
    this.changes++;
    this.redraw();
  }

  /** Opens a page that takes time to make, unless the player has gone elsewhere by then. */
  async pushWhenReady(make: () => Promise<Page>): Promise<void> {
    const asked = ++this.changes;
    const page = await make();
    if (asked === this.changes) this.push(page);
  }

  pop(): void {
    this.keep(this.pages.length - 1);
  }

  /** Closes every page above this one. */
  backTo(page: Page): void {
    this.keep(this.pages.indexOf(page) + 1);
  }

  close(): void {
    this.keep(0);
    clearTimeout(this.timer);
  }

  notify(notice: string): void {
    this.notices.delete(notice);
    this.notices.add(notice);
    this.redraw();
  }

  redraw(): void {
    this.terminal?.redraw();
  }

  onHidden(hidden: boolean): void {
    if (hidden) this.top?.onCovered?.();
    else this.top?.onShown?.();
  }

  input(event: InputEvent): void {
    if (this.held) return void (event.type !== 'click' && this.held.push(event));
    if (event.type === 'click') return this.canvas?.click(event.x, event.y);
    const typed = 'text' in event && !this.menuBar.isOpen && this.top?.type?.(event.text);
    if (typed || event.type === 'paste') return;
    const key = keyOf(event);
    this.shortcuts()
      .find(({ keys }) => keys.includes(key))
      ?.run(key);
  }

  draw(grid: Grid): void {
    const palette = this.top?.palette ?? this.palette;
    const canvas = new Canvas(grid, palette, this.terminal?.colourMode !== 'none');
    grid.clear(palette.surround);
    const notice = this.noticeLines(grid.width - 2);
    this.top?.draw(canvas, {
      x: 0,
      y: 1,
      width: grid.width,
      height: grid.height - 2 - notice.length,
    });
    if (this.menuBar.isOpen) grid.cursor = null;
    this.drawNotice(canvas, notice);
    this.drawTopBar(canvas);
    this.drawHints(canvas);

    this.canvas = canvas;
    clearTimeout(this.timer);
    if (canvas.staleInMs < Infinity) this.timer = setTimeout(() => this.redraw(), canvas.staleInMs);
  }

  private get top(): Page | undefined {
    return this.pages.at(-1);
  }

  private keep(count: number): void {
    for (const page of this.pages.splice(count).reverse()) page.onClosed?.();
    this.changes++;
    this.redraw();
  }

  private makeMenuBar(menus: readonly Menu[]): MenuBar {
    return new MenuBar(menus, () => this.top?.onCovered?.());
  }

  private shortcuts(): Shortcut[] {
    if (this.menuBar.isOpen) return this.menuBar.shortcuts();
    const own = this.top?.shortcuts() ?? [];
    if (this.menuBar.menus.length === 0) return own;
    const key = this.top?.type ? 'F10' : 'M';
    return [...own, shortcut(['m', 'f10'], [key, 'Menu'], () => this.menuBar.show(0))];
  }

  private drawTopBar(canvas: Canvas): void {
    const { grid, palette } = canvas;
    grid.fill({ x: 0, y: 0, width: grid.width, height: 1 }, canvas.standout({ bg: palette.deep }));
    const title = shortened(this.title, grid.width - this.menuBar.draw(canvas) - 2);
    grid.text(grid.width - widthOf(title) - 2, 0, title, canvas.standout({ fg: GOLD, bold: true }));
  }

  private noticeLines(width: number): string[] {
    const latest = [...this.notices].at(-1)?.replaceAll('\n', ' ');
    if (latest === undefined) return [];
    const more = this.notices.size > 1 ? ` (+${this.notices.size - 1} more)` : '';
    const lines = wrap(`! ${latest}`, width);
    const last = lines.splice(Math.min(lines.length, this.top?.noticeRows ?? 1) - 1).join(' ');
    return [...lines, shortened(last, width - more.length) + more];
  }

  private drawNotice({ grid }: Canvas, lines: readonly string[]): void {
    const y = grid.height - 1 - lines.length;
    grid.fill({ x: 0, y, width: grid.width, height: lines.length }, { bg: GOLD });
    lines.forEach((line, row) => grid.text(1, y + row, line, { fg: INK, bold: true }));
  }

  private drawHints(canvas: Canvas): void {
    const { grid, palette } = canvas;
    const y = grid.height - 1;
    grid.fill({ x: 0, y, width: grid.width, height: 1 }, { bg: palette.deep });
    let x = 1;
    for (const { keys, hint, run } of this.shortcuts()) {
      if (!hint) continue;
      const afterKey = grid.text(x, y, hint[0], canvas.standout({ fg: GOLD, bold: true }));
      const end = grid.text(afterKey + 1, y, hint[1], { fg: WHITE });
      canvas.onClick({ x, y, width: end - x, height: 1 }, () => run(keys[0] ?? ''));
      x = end + 2;
    }
  }
}
