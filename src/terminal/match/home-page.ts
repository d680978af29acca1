import type { CardApp } from '../cards/card-app.js';
import { drawTitlePage } from '../cards/title-page.js';
import type { Rect } from '../grid.js';
import { BUTTON_ROWS, ButtonRow } from '../widgets/buttons.js';
import type { Canvas } from '../widgets/canvas.js';
import { shortcut, type Page, type Shortcut } from '../widgets/page.js';
import { paletteOf, PALETTES, type Palette } from '../widgets/palette.js';

export class MatchHome implements Page {
  private readonly play: ButtonRow;

  constructor(private readonly app: CardApp) {
    this.play = new ButtonRow([{ label: 'Play', run: () => app.newGame() }]);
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
      rowsBelow: BUTTON_ROWS,
    });
    this.play.draw(canvas, below);
  }
}
