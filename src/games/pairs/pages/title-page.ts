import type { Rect } from '../../../terminal/grid.js';
import { rowOf, stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../../../terminal/widgets/sprites.js';
import { drawShowcase } from '../drawing/showcase.js';

import type { ThemeChooser } from './theme-chooser.js';

/** A gap, the themes, and a note on the one that is chosen. */
const THEME_ROWS = 3;

interface TitlePage {
  readonly title: string;
  readonly words: string;
  readonly themes: ThemeChooser;
  /** Where a theme with few pictures ends, if that is early. */
  readonly limit?: string;
  /** How many rows to leave below for controls. */
  readonly rowsBelow: number;
}

/** A game's name, what it is about, and its themes. Returns the rows left below. */
export function drawTitlePage(canvas: Canvas, area: Rect, page: TitlePage): Rect {
  const scale = titleScale(area);
  const around = TITLE_ROWS * scale + 2 + THEME_ROWS + page.rowsBelow;
  const [title, words, cards, below] = stacked(area, [
    TITLE_ROWS * scale,
    2,
    Math.min(9 * scale, area.height - around - 1) + THEME_ROWS,
    page.rowsBelow,
  ]);
  drawTitle(canvas, title, page.title, scale);
  canvas.grid.centre(words.y + 1, page.words, { fg: canvas.palette.text, bold: true });
  const samples = { ...cards, height: cards.height - THEME_ROWS };
  drawShowcase(canvas, samples, page.themes.samples);
  page.themes.draw(canvas, rowOf(cards, samples.height + 1));
  canvas.grid.centre(cards.y + samples.height + 2, page.limit ?? '', { fg: canvas.palette.text });
  return below;
}
