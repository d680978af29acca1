import type { Colour } from '../colour.js';
import type { Rect } from '../grid.js';
import type { Canvas } from './canvas.js';

const EIGHTHS = ' ▏▎▍▌▋▊▉';

/** A bar that is filled from the left, to an eighth of a cell. */
export function drawBar(canvas: Canvas, rect: Rect, share: number, colour: Colour): void {
  const { grid, palette, coloured } = canvas;
  const eighths = Math.ceil(Math.min(1, share) * rect.width * 8);
  const whole = eighths >> 3;
  grid.fill(rect, { bg: palette.shadow }, coloured ? ' ' : '░');
  grid.fill({ ...rect, width: whole }, { bg: colour }, coloured ? ' ' : '█');
  if (eighths % 8 === 0 || !coloured) return;
  grid.fill({ ...rect, x: rect.x + whole, width: 1 }, { fg: colour }, EIGHTHS.charAt(eighths % 8));
}
