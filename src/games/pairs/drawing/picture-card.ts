import { fromChannels, type Colour } from '../../../terminal/colour.js';
import type { Rect } from '../../../terminal/grid.js';
import type { Clarity } from '../../../terminal/pictures/clarity.js';
import {
  characterTileColour,
  MIN_PICTURE_SIDE,
  renderPicture,
} from '../../../terminal/pictures/render.js';
import { grown, type Canvas } from '../../../terminal/widgets/canvas.js';
import { GREEN, INK, PAPER, type Palette } from '../../../terminal/widgets/palette.js';
import type { CardView } from '../rules/card-grid.js';
import type { Picture } from '../rules/pictures.js';

/** A smaller card needs every pixel for its picture: it has no margin and no round corners. */
const MARGIN_SIDE = 14;
const LARGE_SIDE = 16;
const FOUND_SHADOW = 0x00af5f;

/** Draws a picture on paper, filling a square of pixels. */
function drawPicture({ grid }: Canvas, square: Rect, picture: Picture, clarity?: Clarity): void {
  const pixels = renderPicture(picture, square.width, clarity);
  for (let row = 0, at = 0; row < square.width; row++) {
    for (let column = 0; column < square.width; column++, at += 3) {
      const colour = fromChannels(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0);
      grid.pixel(square.x + column, square.y + row, colour);
    }
  }
}

function fillCard(canvas: Canvas, rect: Rect, colour: Colour): void {
  if (rect.height >= MARGIN_SIDE) canvas.fillRounded(rect, colour);
  else canvas.fillPixels(rect, colour);
}

/** A diamond, in a border if there is room for one. */
function drawBack(canvas: Canvas, rect: Rect): void {
  const { back, backPattern } = canvas.palette;
  const { width, height } = rect;
  fillCard(canvas, rect, back);
  if (height >= LARGE_SIDE) {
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
    const margin = rect.height < MARGIN_SIDE ? 0 : Math.max(1, rect.height >> 4);
    fillCard(canvas, rect, PAPER);
    return drawPicture(canvas, grown(rect, -margin), picture, clarity);
  }
  const bg = fromChannels(...characterTileColour(picture, clarity));
  canvas.fillPixels(rect, bg);
  const row = (rect.y + ((rect.height - 2) >> 1)) / 2;
  canvas.grid.text(rect.x + rect.width / 2 - 1, row, picture.emoji, { fg: INK, bg });
}

function ringColour(
  palette: Palette,
  { face }: CardView,
  selected: boolean,
  side: number,
): Colour | null {
  if (face === 'wrong') return palette.wrong;
  if (selected) return palette.cursor;
  // Round small cards, rings would run together and crowd out the pictures.
  return face === 'found' && side >= LARGE_SIDE ? GREEN : null;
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
  const ring = ringColour(palette, card, selected, rect.height);
  if (ring !== null) canvas.fillRounded(grown(rect, 1), ring);
  // The smallest cards leave no room for a shadow.
  else if (card.face !== 'disabled' && rect.height >= 4) {
    const shadow = card.face === 'found' ? FOUND_SHADOW : palette.shadow;
    fillCard(canvas, { ...rect, x: rect.x + 1, y: rect.y + 1 }, shadow);
  }

  if ('picture' in card) drawFace(canvas, rect, card.picture, clarity);
  else if (card.face === 'down') drawBack(canvas, rect);
  else fillCard(canvas, rect, palette.shadow);

  if (!selected) return;
  const row = (rect.y + ((rect.height - 1) >> 1)) >> 1;
  const style = { fg: palette.cursor, bg: palette.surround, bold: true };
  grid.put(rect.x - 1, row, '►', style);
  grid.put(rect.x + rect.width, row, '◄', style);
}
