import type { CardApp } from '../cards/card-app.js';
import { drawShowcase } from '../cards/showcase.js';
import type { Rect } from '../grid.js';
import { BUTTON_ROWS, ButtonRow } from '../widgets/buttons.js';
import { stacked, type Canvas } from '../widgets/canvas.js';
import { shortcut, type Page, type Shortcut } from '../widgets/page.js';
import { paletteOf, PALETTES, type Palette } from '../widgets/palette.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../widgets/sprites.js';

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
    const scale = titleScale(area);
    const [title, text, cards, buttons] = stacked(area, [
      TITLE_ROWS * scale,
      1,
      9 * scale,
      BUTTON_ROWS,
    ]);
    drawTitle(canvas, title, 'MATCH', scale);
    const words = 'Match the Picture: turn two cards, and find the ones that are alike!';
    canvas.grid.centre(text.y, words, { fg: canvas.palette.text, bold: true });
    drawShowcase(canvas, cards, '🐸?🦊🐸');
    this.play.draw(canvas, buttons);
  }
}
