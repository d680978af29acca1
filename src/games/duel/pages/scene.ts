import type { Rect } from '../../../terminal/grid.js';
import type { Canvas } from '../../../terminal/widgets/canvas.js';
import { drawCards, WATCHING, type CardPicking } from '../../pairs/drawing/cards.js';
import { layOutGrid, type Layout } from '../../pairs/drawing/layout.js';
import type { DuelView } from '../rules/types.js';
import { drawPanel } from './panel.js';

const PANEL_WIDTH = 27;

/** The board and its panel, as played and as played back. With `beside`, the board goes there. */
export function drawDuel(
  canvas: Canvas,
  area: Rect,
  view: DuelView,
  picking: CardPicking = WATCHING,
  beside?: Rect,
): Layout {
  const board = beside ?? { ...area, x: area.x + PANEL_WIDTH, width: area.width - PANEL_WIDTH };
  const layout = layOutGrid(canvas, board, view.cards.length, view.columns);
  drawCards(canvas, layout, view.cards, picking);
  drawPanel(canvas, beside ? area : { ...area, width: PANEL_WIDTH }, view);
  return layout;
}
