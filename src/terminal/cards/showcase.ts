import { picturesOf } from '../../games/pairs/pictures.js';
import type { Rect } from '../grid.js';
import type { Canvas } from '../widgets/canvas.js';
import { drawBoard, type BoardControls } from './board.js';
import { layOutGrid, type Layout } from './layout.js';

const FACE_DOWN = '?';

/** A row of cards for a title page: one for each emoji, and a back for each question mark. */
export function drawShowcase(
  canvas: Canvas,
  area: Rect,
  emojis: string,
  controls: BoardControls = { cursor: null },
): Layout {
  const cards = Array.from(emojis, (emoji) => {
    const [picture] = emoji === FACE_DOWN ? [] : picturesOf(emoji);
    return picture ? ({ face: 'up', picture } as const) : ({ face: 'down' } as const);
  });
  const layout = layOutGrid(area, cards.length, cards.length, canvas.coloured);
  drawBoard(canvas, layout, cards, controls);
  return layout;
}
