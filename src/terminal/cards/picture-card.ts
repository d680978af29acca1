import type { CardView } from '../../games/pairs/board.js';
import type { Picture } from '../../games/pairs/pictures.js';
import { fromChannels } from '../colour.js';
import type { Rect } from '../grid.js';
import type { Clarity } from '../pictures/clarity.js';
import { characterTileColour, MIN_PICTURE_SIDE, renderPicture } from '../pictures/render.js';
import { grown, type Canvas } from '../widgets/canvas.js';
import { GREEN, INK, PAPER } from '../widgets/palette.js';

/** Draws a picture on paper, filling a square of pixels. */
export function drawPicture(
  { grid }: Canvas,
  square: Rect,
  picture: Picture,
  clarity?: Clarity,
): void {
  const pixels = renderPicture(picture, square.width, clarity);
  for (let row = 0, at = 0; row < square.width; row++) {
    for (let column = 0; column < square.width; column++, at += 3) {
      const colour = fromChannels(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0);
      grid.pixel(square.x + column, square.y + row, colour);
    }
  }
}

function fillCard(canvas: Canvas, rect: Rect, colour: number): void {
  if (rect.height >= MIN_PICTURE_SIDE + 2) canvas.fillRounded(rect, colour);
  else canvas.fillPixels(rect, colour);
}

/** A diamond, in a border if there is room for one. */
function drawBack(canvas: Canvas, rect: Rect): void {
  const { back, backPattern } = canvas.palette;
  const { width, height } = rect;
  fillCard(canvas, rect, back);
  if (height >= 16) {
    const inset = height >= 32 ? 2 : 1;
    canvas.fillRounded(grown(rect, -inset), backPattern);
    canvas.fillPixels(grown(rect, -inset - 1), back);
  }
  const reach = Math.max(1, Math.round(height / 4));
  const top = rect.y + (height >> 1) - (height === 3 ? 0 : reach - (height % 2));
  const rows = height === 3 ? 1 : 2 * reach - (height % 2);
  for (let row = 0; row < rows; row++) {
    const across = 2 * Math.min(row + 1, rows - row) - (width % 2);
    canvas.fillPixels(
      { x: rect.x + (width - across) / 2, y: top + row, width: across, height: 1 },
      backPattern,
    );
  }
}

function drawFace(canvas: Canvas, rect: Rect, picture: Picture, clarity: Clarity): void {
  if (rect.height >= MIN_PICTURE_SIDE) {
    const margin = rect.height < MIN_PICTURE_SIDE + 2 ? 0 : Math.max(1, rect.height >> 4);
    fillCard(canvas, rect, PAPER);
    return drawPicture(canvas, grown(rect, -margin), picture, clarity);
  }
  const bg = fromChannels(...characterTileColour(picture, clarity));
  canvas.fillPixels(rect, bg);
  const row = (rect.y + ((rect.height - 2) >> 1)) / 2;
  canvas.grid.text(rect.x + rect.width / 2 - 1, row, picture.emoji, { fg: INK, bg });
}

/** A card in colour. Its rectangle is in pixels. */
export function drawPictureCard(
  canvas: Canvas,
  rect: Rect,
  card: CardView,
  clarity: Clarity,
  selected: boolean,
): void {
  const { grid, palette } = canvas;
  const rings = { found: GREEN, wrong: palette.wrong, up: null, down: null, disabled: null };
  const ring = selected ? palette.cursor : rings[card.face];
  // The smallest cards share the row of pixels between them, so only the cursor may use it.
  if (ring !== null && !selected && rect.height < 4) canvas.fillPixels(grown(rect, 1, 0), ring);
  else if (ring !== null) canvas.fillRounded(grown(rect, 1), ring);
  else if (card.face !== 'disabled' && rect.height >= 4) {
    fillCard(canvas, { ...rect, x: rect.x + 1, y: rect.y + 1 }, palette.shadow);
  }

  if ('picture' in card) drawFace(canvas, rect, card.picture, clarity);
  else if (card.face === 'down') drawBack(canvas, rect);
  else fillCard(canvas, rect, palette.shadow);

  if (!selected) return;
  const row = (rect.y + ((rect.height - 1) >> 1)) >> 1;
  const style = { fg: palette.surround, bg: palette.cursor, bold: true };
  grid.put(rect.x - 1, row, '►', style);
  grid.put(rect.x + rect.width, row, '◄', style);
}
