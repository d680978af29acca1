import type { GameFilter, PastGame } from '../../records/history.js';
import type { Column } from '../../terminal/column.js';
import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { List } from '../../terminal/widgets/list.js';
import { backShortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { FAINT_INK } from '../../terminal/widgets/palette.js';
import { drawReportSheet, type Filters } from './filters.js';

type MakeTable = (games: PastGame[]) => { columns: Column<PastGame>[]; rows: PastGame[] };

/** A filtered list of past games: the history, or the best scores. */
export class GamesPage implements Page {
  private made: { filter: GameFilter; list: List<PastGame> } | undefined;

  constructor(
    private readonly heading: string,
    private readonly filters: Filters,
    private readonly makeTable: MakeTable,
    private readonly actions: { open: (game: PastGame) => void; back: () => void },
  ) {}

  shortcuts(): Shortcut[] {
    return [...this.list.shortcuts(), ...this.filters.shortcuts(), backShortcut(this.actions.back)];
  }

  draw(canvas: Canvas, area: Rect): void {
    const room = this.filters.draw(canvas, drawReportSheet(canvas, area, this.heading));
    if (this.list.rows.length > 0) this.list.draw(canvas, room);
    else canvas.grid.centre(room.y + 3, 'No games yet.', { fg: FAINT_INK }, room);
  }

  private get list(): List<PastGame> {
    const { filter } = this.filters;
    if (this.made?.filter !== filter) {
      const { columns, rows } = this.makeTable(this.filters.games);
      this.made = {
        filter,
        list: new List(columns, rows, { meaning: 'Steps', run: this.actions.open }),
      };
    }
    return this.made.list;
  }
}
