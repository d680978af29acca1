import type { Grid, Rect } from '../../../terminal/grid.js';
import { grown } from '../../../terminal/widgets/canvas.js';
import type { CardView } from '../rules/card-grid.js';
import { labelOf } from './labels.js';

/**
 * A card with no colour. Its rectangle is in cells. The word alone tells two cards apart, for a
 * terminal that has no emoji either.
 */
export function drawWordCard(grid: Grid, rect: Rect, card: CardView, selected: boolean): void {
  const middle = rect.y + (rect.height >> 1);
  if (card.face === 'disabled') grid.centre(middle, '·', {}, rect);
  else if (selected) grid.frame(rect, { bold: true }, 'double');
  else if (card.face !== 'found') grid.frame(rect, {}, card.face === 'wrong' ? 'heavy' : 'light');
  if (card.face === 'down') grid.fill(grown(rect, -1), {}, '░');

  if ('picture' in card) {
    // On a low card the word takes the place of the frame's bottom, and the emoji of its top.
    const width = rect.height === 2 ? rect.width : rect.width - 2;
    const open = card.face !== 'found';
    grid.centre(middle - 1, card.picture.emoji, {}, rect);
    if (rect.height === 2) grid.fill({ ...rect, y: middle, height: 1 }, {});
    grid.centre(middle, labelOf(card.picture, width), { bold: open, inverse: open }, rect);
  }
  if (!selected) return;
  grid.put(rect.x - 1, middle, '►', { bold: true });
  grid.put(rect.x + rect.width, middle, '◄', { bold: true });
}
