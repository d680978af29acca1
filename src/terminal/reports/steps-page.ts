import { gameHeading, stepColumns } from '../../app/columns.js';
import type { OpenedGame } from '../../app/history.js';
import type { Profile } from '../../app/profiles.js';
import type { Step } from '../../app/recording.js';
import type { Rect } from '../grid.js';
import { BUTTON_ROWS, drawButtons } from '../widgets/buttons.js';
import type { Canvas } from '../widgets/canvas.js';
import { List } from '../widgets/list.js';
import { backShortcut, shortcut, type Page, type Shortcut } from '../widgets/page.js';
import { FAINT_INK } from '../widgets/palette.js';
import { drawSheet } from './filters.js';

/** The steps of one game. Choosing one plays the game back from the start of that step. */
export class StepsPage implements Page {
  private readonly heading: string;
  private readonly list: List<Step>;

  constructor(
    { summary, recording }: OpenedGame,
    profiles: readonly Profile[],
    private readonly playBack: (fromMs: number) => void,
    private readonly back: () => void,
  ) {
    this.heading = gameHeading(summary, profiles);
    this.list = new List(stepColumns(summary), recording.steps(), {
      meaning: 'Play from here',
      run: ({ atMs, durationMs }) => playBack(atMs - durationMs),
    });
  }

  shortcuts(): Shortcut[] {
    const playBack = shortcut(['p'], ['P', 'Play Back'], () => this.playBack(0));
    return [...this.list.shortcuts(), playBack, backShortcut(this.back)];
  }

  draw(canvas: Canvas, area: Rect): void {
    const room = drawSheet(canvas, area, this.heading);
    const height = room.height - BUTTON_ROWS;
    if (this.list.rows.length > 0) this.list.draw(canvas, { ...room, height });
    else canvas.grid.centre(room.y + 3, 'No steps were made.', { fg: FAINT_INK }, room);
    const buttons = [
      { label: 'Play Back', run: () => this.playBack(0) },
      { label: 'Back', run: this.back },
    ];
    drawButtons(canvas, { ...room, y: room.y + height }, buttons, -1);
  }
}
