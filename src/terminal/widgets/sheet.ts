import type { Rect } from '../grid.js';
import { shortened } from '../text.js';
import { grown, inPixels, type Canvas } from './canvas.js';
import { PAPER } from './palette.js';

/** A sheet of paper, with its heading in the top row. Returns the room inside it. */
export function drawSheet(canvas: Canvas, rect: Rect, heading = ''): Rect {
  const { grid, palette } = canvas;
  if (canvas.coloured) {
    const sheet = inPixels(rect);
    canvas.fillRounded({ ...sheet, x: sheet.x + 1, y: sheet.y + 1 }, palette.shadow);
    canvas.fillRounded(sheet, PAPER);
  } else {
    grid.fill(rect, {});
    grid.frame(rect, {});
  }
  if (heading) {
    const text = `  ${shortened(heading, rect.width - 8)}  `;
    grid.centre(rect.y, text, canvas.standout({ fg: PAPER, bg: palette.deep, bold: true }), rect);
  }
  return grown(rect, -2, -1);
}
