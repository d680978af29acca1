import type { Rect } from '../grid.js';
import { wrap } from '../text.js';
import { centred, type Canvas } from './canvas.js';
import { CONTROL_ROWS, ControlRow, type Control } from './controls.js';
import { backShortcut, type Page, type Shortcut } from './page.js';
import { INK } from './palette.js';
import { drawSheet } from './sheet.js';

const WIDTH = 64;

/** A question on a sheet. The first answer is selected, so it should be the one that loses nothing. */
export class QuestionPage implements Page {
  protected readonly answers: ControlRow;

  constructor(
    private readonly heading: string,
    private readonly words: string,
    answers: readonly Control[],
    private readonly back: () => void,
  ) {
    this.answers = new ControlRow(answers);
  }

  shortcuts(): Shortcut[] {
    return [...this.answers.shortcuts(), backShortcut(this.back)];
  }

  draw(canvas: Canvas, area: Rect): void {
    const lines = wrap(this.words, WIDTH - 8);
    const size = { width: WIDTH, height: lines.length + CONTROL_ROWS + 4 };
    const inside = drawSheet(canvas, centred(area, size), this.heading);
    lines.forEach((line, row) => canvas.grid.centre(inside.y + 1 + row, line, { fg: INK }, inside));
    this.answers.draw(canvas, { ...inside, y: inside.y + lines.length + 2 });
  }
}
