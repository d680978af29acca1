import type { Rect } from '../../../terminal/grid.js';
import { stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../../../terminal/widgets/sprites.js';
import { drawShowcase } from '../drawing/showcase.js';

interface TitlePage {
  readonly title: string;
  readonly words: string;
  readonly emojis: string;
  /** How many rows to leave below for choices and controls. */
  readonly rowsBelow: number;
}

/** A game's name, what it is about, and a row of its cards. Returns the rows left below. */
export function drawTitlePage(canvas: Canvas, area: Rect, page: TitlePage): Rect {
  const scale = titleScale(area);
  const [title, words, cards, below] = stacked(area, [
    TITLE_ROWS * scale,
    1,
    9 * scale,
    page.rowsBelow,
  ]);
  drawTitle(canvas, title, page.title, scale);
  canvas.grid.centre(words.y, page.words, { fg: canvas.palette.text, bold: true });
  drawShowcase(canvas, cards, page.emojis);
  return below;
}
