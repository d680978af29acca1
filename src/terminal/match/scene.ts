import { capitalised, clockText } from '../../app/wording.js';
import { MATCH_LEVELS } from '../../games/match/levels.js';
import type { MatchView } from '../../games/match/rules.js';
import { drawBoard, type BoardControls } from '../cards/board.js';
import { layOutGrid } from '../cards/layout.js';
import type { Rect } from '../grid.js';
import { matchClarity } from '../pictures/clarity.js';
import { wrap } from '../text.js';
import { centred, type Canvas } from '../widgets/canvas.js';
import { DEEP_GREEN, FAINT_INK, INK, ORANGE } from '../widgets/palette.js';
import { drawPanel } from '../widgets/panel.js';
import { drawTitle, starsText, TITLE_ROWS } from '../widgets/sprites.js';

const PANEL = { width: 21, height: 18 };

function remark({ cards, phase, results }: MatchView): string {
  if (phase !== 'play') return `All found! ${starsText(results.at(-1)?.stars ?? 0)}`;
  if (cards.some(({ face }) => face === 'wrong')) return 'Not alike. Try again!';
  const up = cards.find(({ face }) => face === 'up');
  if (up && 'picture' in up) return `${capitalised(up.picture.name)}! Where is the other?`;
  return cards.some(({ face }) => face === 'found') ? 'Find another pair!' : 'Turn a card!';
}

function drawFigures(canvas: Canvas, rect: Rect, view: MatchView): void {
  const { grid } = canvas;
  const inside = drawPanel(canvas, rect, `Level ${view.level} of ${MATCH_LEVELS}`);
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
  controls: BoardControls,
): void {
  const panelColumns = PANEL.width + 2;
  // In a wide window the panel stays next to the board, and in one place at every level.
  const boardColumns = Math.min(
    area.width - panelColumns,
    canvas.coloured ? 2 * area.height + 14 : 120,
  );
  const both = centred(area, { width: boardColumns + panelColumns, height: area.height });
  const layout = layOutGrid(
    { ...both, width: boardColumns },
    view.cards.length,
    view.side,
    canvas.coloured,
  );
  drawBoard(canvas, layout, view.cards, controls, matchClarity(view.level));
  drawFigures(
    canvas,
    centred({ ...both, x: both.x + boardColumns, width: PANEL.width }, PANEL),
    view,
  );
}
