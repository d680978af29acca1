// A card's outline, shadow, ring and back, as SVG.
import { blended, hexColour, type Colour } from '../../../terminal/colour.js';
import type { Rect, Size } from '../../../terminal/grid.js';
import { squareIn } from '../../../terminal/pictures/render.js';
import { grown } from '../../../terminal/widgets/canvas.js';
import { WHITE, type Palette } from '../../../terminal/widgets/palette.js';

/** A card within its tile, in pixels. */
interface Outline {
  readonly card: Rect;
  readonly gap: number;
  readonly radius: number;
}

/** In a card of side 1, from its middle. */
const QUESTION_MARK = 'M-.12 -.1a.125 .125 0 1 1 .19 .09q-.07 .04 -.07 .1M0 .22v0';

export function outlineOf(size: Size): Outline {
  const side = Math.min(size.width, size.height);
  const gap = Math.max(2, Math.round(side * 0.03 + 1.1));
  return { card: squareIn(grown({ x: 0, y: 0, ...size }, -gap), 1), gap, radius: side * 0.1 };
}

function roundedPath({ x, y, width, height }: Rect, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const arc = (toX: number, toY: number) =>
    `a${radius} ${radius} 0 0 1 ${toX * radius} ${toY * radius}`;
  return `M${x + radius} ${y}h${across}${arc(1, 1)}v${down}${arc(-1, 1)}h${-across}${arc(-1, -1)}v${-down}${arc(1, -1)}z`;
}

function filled(path: string, colour: Colour): string {
  return `<path d="${path}" fill="${hexColour(colour)}" fill-rule="evenodd"/>`;
}

/** Its width is a share of the gap, so that the cursor also differs from a found card in shape. */
export interface Ring {
  readonly colour: Colour;
  readonly width: number;
}

/** All of a tile but the card: the table, the card's shadow and its ring. */
export function surroundShapes(size: Size, table: Colour, ring: Ring | undefined): string {
  const { card, gap, radius } = outlineOf(size);
  const round = (rect: Rect, by = 0) => roundedPath(grown(rect, by), radius + by);
  // Two edges in one place would let the lower show through as a seam.
  const hole = round(card, ring ? 0.5 : 0);
  return (
    filled(`M0 0H${size.width}V${size.height}H0z${hole}`, table) +
    filled(
      round({ ...card, height: card.height + 0.7 * gap }, ring ? 0.5 : 0) + hole,
      blended(table, 0, 0.4),
    ) +
    (ring ? filled(round(card, ring.width * gap) + round(card), ring.colour) : '')
  );
}

export function backShapes(size: Size, { back, backPattern }: Palette): string {
  const { card, radius } = outlineOf(size);
  const side = card.width;
  const line = (path: string, colour: Colour, width: number) =>
    `<path d="${path}" fill="none" stroke="${hexColour(colour)}" stroke-width="${width}" stroke-linecap="round"/>`;
  const middle = `translate(${card.x + side / 2} ${card.y + side / 2}) scale(${side})`;
  return (
    line(roundedPath(grown(card, -0.07 * side), 0.55 * radius), backPattern, side / 45) +
    `<g transform="${middle}"><circle r=".34" fill="${hexColour(blended(back, 0, 0.2))}"/>` +
    `${line(QUESTION_MARK, WHITE, 0.085)}</g>`
  );
}
