import type { Game } from '../command/game.js';
import { cycled } from '../engine/cycled.js';
import { cardsOf, drawShowcase } from '../games/pairs/drawing/showcase.js';
import type { Rect } from '../terminal/grid.js';
import { centred, stacked, type Canvas } from '../terminal/widgets/canvas.js';
import {
  CONFIRM_KEYS,
  directionOf,
  shortcut,
  type Page,
  type Shortcut,
} from '../terminal/widgets/page.js';
import { INK } from '../terminal/widgets/palette.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../terminal/widgets/sprites.js';

/** At most, with the row for its name. */
const TILE = { width: 25, height: 12 };

/** Chooses a game, or none. */
export class LauncherPage implements Page {
  constructor(
    private readonly games: readonly Game[],
    private selected: number,
    private readonly choose: (game?: Game) => void,
  ) {}

  shortcuts(): Shortcut[] {
    const { games, columns } = this;
    return [
      shortcut(['right', 'left', 'down', 'up', 'tab', 'backtab'], ['←→', 'Choose'], (key) => {
        const byRows = (key === 'down' || key === 'up') && columns < games.length;
        this.selected = cycled(
          this.selected,
          directionOf(key) * (byRows ? columns : 1),
          games.length,
        );
      }),
      shortcut(CONFIRM_KEYS, ['Enter', 'or click: play'], () => this.choose(games[this.selected])),
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => this.choose()),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { games, columns } = this;
    const scale = titleScale(area);
    const rows = Math.ceil(games.length / columns);
    const spare = area.height - TITLE_ROWS * scale - 1;
    const height = Math.min(TILE.height * scale, Math.floor(spare / rows));
    const width = Math.min(TILE.width * scale, Math.floor(area.width / columns));
    const [title, tiles, about] = stacked(area, [TITLE_ROWS * scale, rows * height, 1]);
    drawTitle(canvas, title, 'MEMORUNO', scale);
    games.forEach((game, index) => {
      const row = Math.floor(index / columns);
      const inRow = Math.min(columns, games.length - row * columns);
      const x = centred(tiles, { width: inRow * width, height }).x + (index % columns) * width;
      this.drawTile(canvas, { x, y: tiles.y + row * height, width, height }, game);
    });
    canvas.grid.centre(about.y, games[this.selected]?.tile.about ?? '', {
      fg: canvas.palette.text,
    });
  }

  /** Up to four stand in one row. */
  private get columns(): number {
    const { length } = this.games;
    return length <= 4 ? length : Math.ceil(length / 2);
  }

  private drawTile(canvas: Canvas, rect: Rect, game: Game): void {
    const selected = game === this.games[this.selected];
    const card = { ...rect, height: rect.height - 1 };
    const cursor = selected ? 0 : null;
    const { kind, tiles } = drawShowcase(canvas, card, cardsOf(game.tile.emoji), { cursor });
    const { grid, palette } = canvas;
    const [tile = card] = tiles;
    const label = { ...tile, y: tile.y + tile.height, height: 1 };
    const style = selected
      ? canvas.standout({ fg: INK, bg: palette.cursor })
      : { fg: palette.text };
    // In blocks, the name takes the place of the ring's lower side.
    if (selected && kind === 'blocks') grid.fill({ ...label, width: tile.width + 1 }, style);
    grid.centre(label.y, ` ${game.tile.name} `, { ...style, bold: true }, rect);
    canvas.onChoose(rect, () => this.choose(game));
  }
}
