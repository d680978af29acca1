import { cycled } from '../../engine/cycled.js';
import { capitalised } from '../../records/wording.js';
import type { Rect } from '../../terminal/grid.js';
import { centred, rowOf, type Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, drawControls } from '../../terminal/widgets/controls.js';
import {
  CONFIRM_KEYS,
  directionOf,
  shortcut,
  type Page,
  type Shortcut,
} from '../../terminal/widgets/page.js';
import type { CardApp } from '../pairs/pages/card-app.js';
import { drawTitlePage } from '../pairs/pages/title-page.js';
import { THEMES, type Theme } from '../pairs/rules/pictures.js';
import type { CouplesSettings } from './rules/levels.js';

const SAMPLES: Record<Theme, string> = {
  animals: '🦁🐼🐸🦊',
  nature: '🐞🌻🐠🍄',
  food: '🍉🍓🍕🍩',
  travel: '🚒🚀🚜⛵',
  play: '⚽🎨🧸🎈',
  things: '💡💎🔔👑',
  faces: '😎🤖👻🤠',
};

interface CouplesChoices extends CardApp {
  settings: CouplesSettings;
  editTimes(): void;
}

export class CouplesHome implements Page {
  constructor(private readonly app: CouplesChoices) {}

  shortcuts(): Shortcut[] {
    const { app } = this;
    return [
      shortcut(['right', 'left'], ['←→', 'Theme'], (key) => {
        this.choose(
          THEMES[cycled(THEMES.indexOf(app.settings.theme), directionOf(key), THEMES.length)],
        );
      }),
      shortcut(CONFIRM_KEYS, ['Enter', 'Start'], () => app.startGame()),
      shortcut(['p'], ['P', 'Player'], () => app.chooseProfile()),
      shortcut(['t'], ['T', 'Times'], () => app.editTimes()),
      shortcut(['b'], ['B', 'Best scores'], () => app.report('best')),
      shortcut(['q'], ['Q', 'Exit'], () => app.exit()),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const below = drawTitlePage(canvas, area, {
      title: 'COUPLES',
      words: 'Remember the cards, then find every pair before the time runs out!',
      emojis: SAMPLES[this.app.settings.theme],
      rowsBelow: 1 + CONTROL_ROWS,
    });
    this.drawThemes(canvas, rowOf(below, 0));
    drawControls(canvas, rowOf(below, 1), [{ label: 'Start', run: () => this.app.startGame() }], 0);
  }

  private drawThemes(canvas: Canvas, row: Rect): void {
    const { grid, palette } = canvas;
    const width = THEMES.reduce((sum, theme) => sum + theme.length + 4, 0);
    let { x } = centred(row, { width, height: 1 });
    for (const theme of THEMES) {
      const name = capitalised(theme);
      const end =
        theme === this.app.settings.theme
          ? grid.text(
              x,
              row.y,
              `► ${name} ◄`,
              canvas.standout({ fg: palette.surround, bg: palette.cursor, bold: true }),
            )
          : grid.text(x, row.y, `  ${name}  `, { fg: palette.text });
      canvas.onClick({ ...row, x, width: end - x }, () => this.choose(theme));
      x = end;
    }
  }

  private choose(theme = this.app.settings.theme): void {
    this.app.settings = { ...this.app.settings, theme };
  }
}
