import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, ControlRow } from '../../terminal/widgets/controls.js';
import { shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { paletteOf, PALETTES, type Palette } from '../../terminal/widgets/palette.js';
import type { CardApp } from '../pairs/pages/card-app.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { drawTitlePage } from '../pairs/pages/title-page.js';
import type { AnyTheme, CLASSIC } from '../pairs/rules/themes.js';
import { matchLimit } from './rules/levels.js';

export type MatchThemes = ThemeChooser<AnyTheme | typeof CLASSIC>;

export class MatchHome implements Page {
  private readonly play: ControlRow;

  constructor(private readonly app: CardApp & { readonly themes: MatchThemes }) {
    this.play = new ControlRow([{ label: 'Play', run: () => app.newGame() }]);
  }

  get palette(): Palette {
    return this.app.profile ? paletteOf(this.app.profile) : PALETTES.blue;
  }

  shortcuts(): Shortcut[] {
    return [
      ...this.app.themes.shortcuts(),
      ...this.play.shortcuts(),
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => this.app.exit()),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { themes } = this.app;
    const below = drawTitlePage(canvas, area, {
      title: 'MATCH',
      words: 'Match the Picture: turn two cards, and find the ones that are alike!',
      themes,
      limit: matchLimit(themes.chosen),
      rowsBelow: CONTROL_ROWS,
    });
    this.play.draw(canvas, below);
  }
}
