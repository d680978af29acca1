import { capitalised, counted } from '../../../records/wording.js';
import type { Rect } from '../../../terminal/grid.js';
import { shortened } from '../../../terminal/text.js';
import { grown, inPixels, rowOf, stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import { DEEP_GREEN, INK, PAPER } from '../../../terminal/widgets/palette.js';
import { latestCard } from '../../pairs/drawing/cards.js';
import { drawCloseUp } from '../../pairs/drawing/close-up.js';
import { picturesOf } from '../../pairs/rules/pictures.js';
import type { DuelPlayer, DuelView } from '../rules/types.js';
import { seatStyle } from './colours.js';

const BAND_ROWS = 3;
const REMARK_ROWS = 3;
const MOST_PICTURE_ROWS = 12;
const DRAW_PICTURE = '🏆';

/** The player whose turn it is, or who has won. A draw has none. */
export function playerInFront({ players, seat, winners }: DuelView): DuelPlayer | undefined {
  return winners.length > 1 ? undefined : players[winners[0] ?? seat];
}

/** Whose turn it is, or how it ended. A long name is cut, and the words after it are kept. */
export function headline(view: DuelView, width: number): string {
  const player = playerInFront(view);
  if (!player) return 'It is a draw!';
  const words = view.phase === 'over' ? ' wins!' : "'s turn";
  return shortened(player.name, width - words.length) + words;
}

function remark(view: DuelView): string[] {
  const { phase, pairsLeft, players, seat } = view;
  const latest = latestCard(view);
  const name = latest ? `${capitalised(latest.picture.name)}!` : '';
  const isPerson = !players[seat]?.computer;
  if (phase === 'over') return [name, 'All found!'];
  if (phase === 'wrong') return [name, 'Not alike. Remember them!'];
  if (latest?.face === 'found') return [name, isPerson ? 'A pair! Go again!' : 'A pair!'];
  if (latest) return [name, 'Where is the other?'];
  return [`${counted(pairsLeft, 'pair')} to find`, isPerson ? 'Turn a card!' : 'Thinking...'];
}

/** A row for each player, in their colour. */
function drawScores(canvas: Canvas, area: Rect, view: DuelView): void {
  const { grid } = canvas;
  view.players.forEach((player, seat) => {
    const row = rowOf(area, seat);
    const marked = view.phase === 'over' ? view.winners.includes(seat) : seat === view.seat;
    const style = { ...seatStyle(canvas, player.colour), inverse: marked && !canvas.coloured };
    const bar = grown(row, -2, 0);
    const points = String(view.scores[seat]);
    grid.fill(bar, style);
    grid.text(
      bar.x + 1,
      row.y,
      `${player.picture} ${shortened(player.name, bar.width - 8)}`,
      style,
    );
    grid.text(bar.x + bar.width - 1 - points.length, row.y, points, style);
    if (!marked) return;
    grid.put(bar.x - 1, row.y, '►', { fg: INK });
    grid.put(bar.x + bar.width, row.y, '◄', { fg: INK });
  });
}

/** Whose turn it is, by picture, name and colour, above everyone's points. */
export function drawScoreboard(canvas: Canvas, area: Rect, view: DuelView): void {
  const { grid } = canvas;
  const player = playerInFront(view);
  const room = area.height - BAND_ROWS - REMARK_ROWS - view.players.length - 1;
  const [picture, band, words, scores] = stacked(area, [
    Math.min(MOST_PICTURE_ROWS, room),
    BAND_ROWS,
    REMARK_ROWS,
    view.players.length,
  ]);
  grid.fill(area, { bg: PAPER });
  drawCloseUp(canvas, picture, picturesOf(player?.picture ?? DRAW_PICTURE)[0]);

  const style = seatStyle(canvas, player?.colour ?? 'purple');
  const banner = grown(band, -1, 0);
  if (style.bg === undefined || !canvas.coloured) grid.fill(banner, style);
  else canvas.fillRounded(grown(inPixels(banner), 0, -1), style.bg);
  grid.centre(band.y + 1, headline(view, banner.width - 2), style, banner);
  remark(view).forEach((line, row) => {
    const ink = { fg: row === 0 ? INK : DEEP_GREEN, bold: true };
    grid.centre(words.y + row, shortened(line, area.width - 2), ink, area);
  });
  drawScores(canvas, scores, view);
}
