import { Random } from '../../engine/random.js';
import type { Rect } from '../grid.js';
import { inPixels, type Canvas } from './canvas.js';
import { RAINBOW } from './palette.js';

/** It then hangs still, so that a screen that is left alone costs nothing. */
const FALL_MS = 2500;
const FRAME_MS = 60;
const PIXELS_PER_PIECE = 45;

export function drawConfetti(canvas: Canvas, area: Rect, elapsedMs: number): void {
  if (elapsedMs < FALL_MS) canvas.redrawIn(FRAME_MS);
  const toGo = (1 - Math.min(1, elapsedMs / FALL_MS)) ** 2;
  const sky = inPixels(area);
  const random = new Random(1);
  for (let piece = 0; piece < (sky.width * sky.height) / PIXELS_PER_PIECE; piece++) {
    const x = sky.x + random.below(sky.width);
    const rest = random.below(sky.height);
    const y = sky.y + Math.round(rest - toGo * (sky.height + random.below(sky.height)));
    const colour = random.pick(RAINBOW);
    if (y < sky.y) continue;
    if (canvas.coloured) canvas.grid.pixel(x, y, colour);
    else canvas.grid.put(x, y >> 1, '*+·'.charAt(piece % 3), {});
  }
}
