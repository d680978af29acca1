import { cycled } from '../../../engine/cycled.js';
import type { Rect } from '../../../terminal/grid.js';
import { CLEAR, type Clarity } from '../../../terminal/pictures/clarity.js';
import { inCells, type Canvas } from '../../../terminal/widgets/canvas.js';
import { directionOf } from '../../../terminal/widgets/page.js';
import type { CardView } from '../rules/card-grid.js';
import type { Layout } from './layout.js';
import { drawPictureCard } from './picture-card.js';
import { drawWordCard } from './word-card.js';

export interface CardPicking {
  /** The place under the cursor, or null for none. */
  readonly cursor: number | null;
  readonly pick?: (place: number) => void;
}

export const WATCHING: CardPicking = { cursor: null };

/** One card, in whichever way the terminal can show it. Its rectangle is in pixels. */
function drawCard(
  canvas: Canvas,
  rect: Rect,
  card: CardView,
  selected = false,
  clarity = CLEAR,
): void {
  if (canvas.coloured) drawPictureCard(canvas, rect, card, clarity, selected);
  else drawWordCard(canvas.grid, inCells(rect), card, selected);
}

/** The pairs board of both games. */
export function drawCards(
  canvas: Canvas,
  layout: Layout,
  cards: readonly CardView[],
  { cursor, pick }: CardPicking,
  clarity: Clarity = CLEAR,
): void {
  const draw = (place: number) => {
    const [rect, card] = [layout.cards[place], cards[place]];
    if (!rect || !card) return;
    drawCard(canvas, rect, card, place === cursor, clarity);
    if (pick) canvas.onClick(inCells(rect), () => pick(place));
  };
  // The cursor comes last, so that no neighbour covers it.
  for (const place of cards.keys()) if (place !== cursor) draw(place);
  if (cursor !== null) draw(cursor);
}

/** Where an arrow key takes the cursor. It goes round at the edges, and over disabled places. */
export function movedCursor(
  cursor: number,
  key: string,
  cards: readonly CardView[],
  columns: number,
): number {
  const rows = Math.ceil(cards.length / columns);
  let [row, column] = [Math.floor(cursor / columns), cursor % columns];
  do {
    if (key === 'left' || key === 'right') column = cycled(column, directionOf(key), columns);
    else row = cycled(row, directionOf(key), rows);
  } while (
    row * columns + column !== cursor &&
    (cards[row * columns + column]?.face ?? 'disabled') === 'disabled'
  );
  return row * columns + column;
}
