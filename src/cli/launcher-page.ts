import type { Game } from '../command/game.js';
import { cycled } from '../engine/cycled.js';
import { drawShowcase } from '../games/pairs/drawing/showcase.js';
import type { Rect } from '../terminal/grid.js';
import { grown, stacked, type Canvas } from '../terminal/widgets/canvas.js';
import {
  CONFIRM_KEYS,
  directionOf,
  shortcut,
  type Page,
  type Shortcut,
} from '../terminal/widgets/page.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../terminal/widgets/sprites.js';

/** Chooses a game, or none. */
export class LauncherPage implements Page {
  constructor(
    private readonly games: readonly Game[],
    private selected: number,
    private readonly choose: (game?: Game) => void,
  ) {}

  shortcuts(): Shortcut[] {
    return [
      shortcut(['right', 'left', 'down', 'up', 'tab', 'backtab'], ['←→', 'Choose'], (key) => {
        this.selected = cycled(this.selected, directionOf(key), this.games.length);
      }),
      shortcut(CONFIRM_KEYS, ['Enter', 'or click: play'], () =>
        this.choose(this.games[this.selected]),
      ),
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => this.choose()),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { grid, palette } = canvas;
    const scale = titleScale(area);
    const [title, row, about] = stacked(area, [TITLE_ROWS * scale, 11 * scale + 1, 1]);
    drawTitle(canvas, title, 'MEMORUNO', scale);
    const tiles = this.games.map(({ tile }) => tile);
    const emojis = tiles.map(({ emoji }) => emoji).join('');
    const pick = (index: number) => this.choose(this.games[index]);
    const room = { ...row, height: row.height - 1 };
    const { cards } = drawShowcase(canvas, room, emojis, { cursor: this.selected, pick });
    cards.forEach((card, index) => {
      const label = { ...grown(card, 1), y: row.y + room.height, height: 1 };
      const fg = index === this.selected ? palette.cursor : palette.text;
      grid.centre(label.y, tiles[index]?.name ?? '', { fg, bold: true }, label);
      canvas.onClick(label, () => pick(index));
    });
    grid.centre(about.y, tiles[this.selected]?.about ?? '', { fg: palette.text });
  }
}
