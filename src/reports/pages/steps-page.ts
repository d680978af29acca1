import { t, term } from '../../language/language.js';
import { playerNames, type OpenedGame } from '../../records/history.js';
import type { Profile } from '../../records/profiles.js';
import type { MoveRow } from '../../records/recording.js';
import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, drawControls } from '../../terminal/widgets/controls.js';
import { List } from '../../terminal/widgets/list.js';
import { backShortcut, shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { FAINT_INK } from '../../terminal/widgets/palette.js';
import { gameHeading, stepColumns } from '../columns.js';
import { drawReportSheet } from './filters.js';

/** The steps of one game. Choosing one plays the game back from the start of that step. */
export class StepsPage implements Page {
  readonly title: string;
  private readonly heading: string;
  private readonly list: List<MoveRow>;

  constructor(
    { summary, recording }: OpenedGame,
    profiles: readonly Profile[],
    private readonly playBack: (fromMs: number) => void,
    private readonly remove: () => void,
    private readonly back: () => void,
  ) {
    this.title = [term(summary.game.title), playerNames(profiles)(summary)]
      .filter(Boolean)
      .join(' · ');
    // The title has the player's name, for which the heading has no room.
    this.heading = gameHeading(summary, []);
    this.list = new List(stepColumns(summary), recording.moveRows(), {
      meaning: t.playback.fromHere,
      run: ({ atMs, durationMs }) => playBack(atMs - durationMs),
    });
  }

  shortcuts(): Shortcut[] {
    const playBack = shortcut(['p', 'right'], ['→', t.playback.title], () => this.playBack(0));
    const remove = shortcut(['delete', 'backspace'], ['Del', t.remove], this.remove);
    return [...this.list.shortcuts(), playBack, remove, backShortcut(this.back)];
  }

  draw(canvas: Canvas, area: Rect): void {
    const room = drawReportSheet(canvas, area, this.heading);
    const height = room.height - CONTROL_ROWS;
    if (this.list.rows.length > 0) this.list.draw(canvas, { ...room, height });
    else canvas.grid.centre(room.y + 3, t.reports.noSteps, { fg: FAINT_INK }, room);
    const controls = [
      { label: t.playback.title, run: () => this.playBack(0) },
      { label: t.back, run: this.back },
      { label: t.remove, run: this.remove },
    ];
    drawControls(canvas, { ...room, y: room.y + height }, controls, -1);
  }
}
