import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, ControlRow } from '../../terminal/widgets/controls.js';
import { shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import type { CardApp } from '../pairs/pages/card-app.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { drawTitlePage } from '../pairs/pages/title-page.js';
import { couplesLimit } from './rules/levels.js';

interface CouplesChoices extends CardApp {
  readonly themes: ThemeChooser;
  editTimes(): void;
}

export class CouplesHome implements Page {
  private readonly controls: ControlRow;

  constructor(private readonly app: CouplesChoices) {
    this.controls = new ControlRow([
      { label: 'Start', run: () => app.startGame() },
      { label: 'Player', run: () => app.chooseProfile() },
      { label: 'Times', run: () => app.editTimes() },
      { label: 'Best scores', run: () => app.report('best') },
    ]);
  }

  shortcuts(): Shortcut[] {
    const { app } = this;
    return [
      ...app.themes.shortcuts(),
      ...this.controls.shortcuts(['down', 'up'], '↑↓'),
      { keys: ['p'], run: () => app.chooseProfile() },
      { keys: ['t'], run: () => app.editTimes() },
      { keys: ['b'], run: () => app.report('best') },
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => app.exit()),
    ];
  }

  /** What is chosen there is for the next game, so Enter then starts it. */
  onCovered(): void {
    this.controls.selected = 0;
  }

  draw(canvas: Canvas, area: Rect): void {
    const { themes } = this.app;
    const below = drawTitlePage(canvas, area, {
      title: 'COUPLES',
      words: 'Remember the cards, then find every pair before the time runs out!',
      themes,
      limit: couplesLimit(themes.chosen),
      rowsBelow: CONTROL_ROWS,
    });
    this.controls.draw(canvas, below);
  }
}
