import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, ControlRow } from '../../terminal/widgets/controls.js';
import { shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { paletteOf, PALETTES, type Palette } from '../../terminal/widgets/palette.js';
import type { CardApp } from '../pairs/pages/card-app.js';
import { drawTitlePage } from '../pairs/pages/title-page.js';

export class MatchHome implements Page {
  private readonly play: ControlRow;

  constructor(private readonly app: CardApp) {
    this.play = new ControlRow([{ label: 'Play', run: () => app.newGame() }]);
  }

  get palette(): Palette {
    return this.app.profile ? paletteOf(this.app.profile) : PALETTES.blue;
  }

  shortcuts(): Shortcut[] {
    return [...this.play.shortcuts(), shortcut(['q'], ['Q', 'Exit'], () => this.app.exit())];
  }

  draw(canvas: Canvas, area: Rect): void {
    const below = drawTitlePage(canvas, area, {
      title: 'MATCH',
      words: 'Match the Picture: turn two cards, and find the ones that are alike!',
      emojis: '🐸?🦊🐸',
      rowsBelow: CONTROL_ROWS,
    });
    this.play.draw(canvas, below);
  }
}
