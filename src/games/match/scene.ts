import { capitalised, clockText } from '../../records/wording.js';
import type { Rect } from '../../terminal/grid.js';
import { wrap } from '../../terminal/text.js';
import { centred, type Canvas } from '../../terminal/widgets/canvas.js';
import { DEEP_GREEN, FAINT_INK, INK, ORANGE } from '../../terminal/widgets/palette.js';
import { drawSheet } from '../../terminal/widgets/sheet.js';
import { drawTitle, starsText, TITLE_ROWS } from '../../terminal/widgets/sprites.js';
import { drawCards, WATCHING, type CardPicking } from '../pairs/drawing/cards.js';
import { layOutGrid } from '../pairs/drawing/layout.js';
import { matchClarity } from './clarity.js';
import { MATCH_LEVELS } from './rules/levels.js';
import type { MatchView } from './rules/rules.js';

const FIGURES = { width: 21, height: 18 };

function remark({ cards, phase, results }: MatchView): string {
  if (phase !== 'play') return `All found! ${starsText(results.at(-1)?.stars ?? 0)}`;
  if (cards.some(({ face }) => face === 'wrong')) return 'Not alike. Try again!';
  const up = cards.find(({ face }) => face === 'up');
  if (up && 'picture' in up) return `${capitalised(up.picture.name)}! Where is the other?`;
  return cards.some(({ face }) => face === 'found') ? 'Find another pair!' : 'Turn a card!';
}

function drawFigures(canvas: Canvas, rect: Rect, view: MatchView): void {
  const { grid } = canvas;
  const inside = drawSheet(canvas, rect, `Level ${view.level} of ${MATCH_LEVELS}`);
  drawTitle(canvas, { ...inside, y: inside.y + 1 }, String(view.score), 1, [ORANGE]);
  const lines = [
    ['Score', view.score],
    ['Pairs left', view.pairsLeft],
    [`Turns (par ${Math.round(view.par)})`, view.turns],
    ['', ''],
    ['Step time', clockText(view.stepMs)],
    ['Level time', clockText(view.levelMs)],
    ['Game time', clockText(view.gameMs)],
  ] as const;
  const top = inside.y + 1 + TITLE_ROWS;
  lines.forEach(([label, value], row) => {
    const text = String(value);
    grid.text(inside.x, top + row, label, { fg: FAINT_INK });
    grid.text(inside.x + inside.width - text.length, top + row, text, { fg: INK, bold: true });
  });
  wrap(remark(view), inside.width)
    .slice(0, 3)
    .forEach((line, row) =>
      grid.centre(top + lines.length + 1 + row, line, { fg: DEEP_GREEN, bold: true }, inside),
    );
}

/** The board with its figures beside it, as it is played and as it is played back. */
export function drawMatch(
  canvas: Canvas,
  area: Rect,
  view: MatchView,
  picking: CardPicking = WATCHING,
): void {
  const figureColumns = FIGURES.width + 2;
  // In a wide window the figures stay next to the board, and in one place at every level.
  const boardColumns = Math.min(
    area.width - figureColumns,
    canvas.coloured ? 2 * area.height + 14 : 120,
  );
  const both = centred(area, { width: boardColumns + figureColumns, height: area.height });
  const layout = layOutGrid(
    { ...both, width: boardColumns },
    view.cards.length,
    view.side,
    canvas.coloured,
  );
  drawCards(canvas, layout, view.cards, picking, matchClarity(view.level));
  drawFigures(
    canvas,
    centred({ ...both, x: both.x + boardColumns, width: FIGURES.width }, FIGURES),
    view,
  );
}
