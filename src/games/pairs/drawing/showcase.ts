import type { Rect } from '../../../terminal/grid.js';
import type { Canvas } from '../../../terminal/widgets/canvas.js';
import type { CardView } from '../rules/card-grid.js';
import { picturesOf } from '../rules/pictures.js';
import { drawCards, WATCHING, type CardPicking } from './cards.js';
import { layOutGrid, type Layout } from './layout.js';

const FACE_DOWN = '?';

/** A card for each emoji, and a back for each question mark. */
export function cardsOf(emojis: string): CardView[] {
  return Array.from(emojis, (emoji) => {
    const [picture] = emoji === FACE_DOWN ? [] : picturesOf(emoji);
    return picture ? { face: 'up', picture } : { face: 'down' };
  });
}

/** A row of cards that are no part of a board. */
export function drawShowcase(
  canvas: Canvas,
  area: Rect,
  cards: readonly CardView[],
  picking: CardPicking = WATCHING,
): Layout {
  const layout = layOutGrid(canvas, area, cards.length, cards.length);
  drawCards(canvas, layout, cards, picking);
  return layout;
}
