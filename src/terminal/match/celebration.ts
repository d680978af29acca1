import { clockText, counted } from '../../app/wording.js';
import type { MatchView } from '../../games/match/rules.js';
import type { Rect } from '../grid.js';
import { BUTTON_ROWS, type ButtonRow } from '../widgets/buttons.js';
import { centred, stacked, type Canvas } from '../widgets/canvas.js';
import { drawConfetti } from '../widgets/confetti.js';
import { DEEP_GREEN, INK, PALETTES } from '../widgets/palette.js';
import { drawPanel } from '../widgets/panel.js';
import {
  drawStars,
  drawTitle,
  STAR_ROWS,
  starsText,
  TITLE_ROWS,
  titleScale,
} from '../widgets/sprites.js';

const CHEERS = { 1: 'GOOD JOB', 2: 'WELL DONE', 3: 'SUPER' } as const;

/** The end of a level, and of the game: stars against par, under confetti. */
export function drawCelebration(
  canvas: Canvas,
  area: Rect,
  view: MatchView,
  buttons: ButtonRow,
  elapsedMs: number,
): void {
  const result = view.results.at(-1);
  if (!result) return;
  const won = view.phase === 'won';
  const scale = titleScale(area);
  drawConfetti(canvas, area, elapsedMs);
  const size = { width: 60 * scale + 2, height: Math.min(area.height - 1, 20 + 13 * (scale - 1)) };
  const heading = won ? `All ${view.level} levels cleared!` : `Level ${view.level} cleared!`;
  const inside = drawPanel(canvas, centred(area, size), heading);
  const [title, stars, text, row] = stacked(inside, [
    TITLE_ROWS * scale,
    STAR_ROWS * scale + 2,
    2,
    BUTTON_ROWS,
  ]);
  // The yellow palette's letters are the ones that are dark enough for paper.
  drawTitle(canvas, title, won ? 'YOU WIN' : CHEERS[result.stars], scale, PALETTES.yellow.title);
  drawStars(canvas, { ...stars, y: stars.y + 1 }, result.stars, scale);

  const turns = `${counted(result.turns, 'turn')} (par ${Math.round(result.par)})`;
  const level = `${counted(result.stars, 'star')}: ${turns} in ${clockText(result.durationMs)}`;
  const game = won
    ? `Score ${view.score} in ${clockText(view.gameMs)}  ${view.results.map(({ stars }) => starsText(stars)).join(' ')}`
    : `Score ${view.score}`;
  canvas.grid.centre(text.y, level, { fg: INK, bold: true }, inside);
  canvas.grid.centre(text.y + 1, game, { fg: DEEP_GREEN, bold: true }, inside);
  buttons.draw(canvas, row);
}
