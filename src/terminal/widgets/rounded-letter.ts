import { blended, hexColour, type Colour } from '../colour.js';
import type { Artwork } from '../grid.js';
import { layOver, plainPixels } from '../pictures/pixels.js';
import { renderShapes } from '../pictures/vectors.js';

const VIEW = { width: 6, height: 8 };
const STEPS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** Lines from each dot to its neighbours. A slant is left out where a corner joins the two. */
export function strokesOf(dots: readonly string[]): string {
  const lit = (x: number, y: number) => (dots[y]?.[x] ?? ' ') !== ' ';
  const strokes = dots.flatMap((row, y) =>
    Array.from(row).flatMap((_, x) =>
      STEPS.filter(([across, down]) => {
        const hasCorner = across * down !== 0 && (lit(x + across, y) || lit(x, y + down));
        return lit(x, y) && lit(x + across, y + down) && !hasCorner;
      }).map(([across, down]) => `M${x} ${y}l${across} ${down}`),
    ),
  );
  return strokes.join('');
}

/** A letter of the dot font, as if written with a thick round pen. It needs real graphics. */
export function roundedLetter(dots: readonly string[], ink: Colour, behind: Colour): Artwork {
  const stroke = (colour: Colour, drop: number) =>
    `<path d="${strokesOf(dots)}" transform="translate(.8 ${0.8 + drop})" fill="none" ` +
    `stroke="${hexColour(colour)}" stroke-width="1.35" stroke-linecap="round"/>`;
  return {
    key: `letter ${dots.join()} ${ink} ${behind}`,
    paint(size) {
      const pixels = plainPixels(size, behind);
      const shapes = stroke(blended(ink, 0, 0.4), 0.3) + stroke(ink, 0);
      layOver(pixels, size.width, { x: 0, y: 0, ...size }, renderShapes(shapes, size, VIEW));
      return pixels;
    },
  };
}
