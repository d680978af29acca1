import type { Rect } from '../../../terminal/grid.js';
import type { Canvas } from '../../../terminal/widgets/canvas.js';
import { picturesOf } from '../rules/pictures.js';
import { drawCards, WATCHING, type CardPicking } from './cards.js';
import { layOutGrid, type Layout } from './layout.js';

const FACE_DOWN = '?';

/** A row of cards for a title page: one for each emoji, and a back for each question mark. */
export function drawShowcase(
  canvas: Canvas,
  area: Rect,
  emojis: string,
  picking: CardPicking = WATCHING,
): Layout {
  const cards = Array.from(emojis, (emoji) => {
    const [picture] = emoji === FACE_DOWN ? [] : picturesOf(emoji);
    return picture ? ({ face: 'up', picture } as const) : ({ face: 'down' } as const);
  });
  const layout = layOutGrid(area, cards.length, cards.length, canvas.coloured);
  drawCards(canvas, layout, cards, picking);
  return layout;
}
