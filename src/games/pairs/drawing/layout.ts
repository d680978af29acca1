import type { Rect, Size } from '../../../terminal/grid.js';
import { MIN_PICTURE_SIDE } from '../../../terminal/pictures/render.js';
import { centred, inPixels } from '../../../terminal/widgets/canvas.js';

/** How a card shows its picture: in blocks, as the emoji character, or with no colour, in words. */
export type CardKind = 'blocks' | 'character' | 'words';

export interface Layout {
  readonly kind: CardKind;
  readonly columns: number;
  /** In pixels, row by row. Each has at least one free pixel all round, for the cursor. */
  readonly cards: readonly Rect[];
}

interface Shape {
  readonly kind: CardKind;
  readonly card: Size;
  readonly pitch: Size;
}

/** Much past the stored bitmap's size a picture only gets softer. */
const LARGEST_PITCH = 60;
const WIDEST_WORDS = 20;
const TALLEST_WORDS = 7;

function wordsShape(room: Size): Shape {
  const rows = Math.max(2, Math.min(TALLEST_WORDS, room.height >> 1));
  const pitch = { width: Math.min(WIDEST_WORDS, room.width), height: 2 * rows };
  return { kind: 'words', pitch, card: { width: pitch.width - 1, height: pitch.height } };
}

/** A character needs a whole row, so these pitches are even. */
function characterShape(room: Size): Shape {
  const kind = 'character';
  if (room.height < 6 || room.width < 8) {
    return { kind, card: { width: 4, height: 3 }, pitch: { width: 6, height: 4 } };
  }
  const height = room.height < 8 ? 6 : 8;
  return { kind, card: { width: 6, height: height - 2 }, pitch: { width: 8, height } };
}

function shapeFor(area: Rect, columns: number, rows: number, coloured: boolean): Shape {
  const room = {
    width: Math.floor((area.width - (coloured ? 0 : 1)) / columns),
    height: Math.floor((2 * area.height) / rows),
  };
  if (!coloured) return wordsShape(room);
  const pitch = Math.min(room.width, room.height, LARGEST_PITCH);
  const side = pitch - (pitch >= 28 ? 4 : 2);
  if (side < MIN_PICTURE_SIDE) return characterShape(room);
  return {
    kind: 'blocks',
    card: { width: side, height: side },
    pitch: { width: pitch, height: pitch },
  };
}

/** The largest cards that fit the area in so many columns. */
export function layOutGrid(area: Rect, count: number, columns: number, coloured: boolean): Layout {
  const rows = Math.ceil(count / columns);
  const { kind, card, pitch } = shapeFor(area, columns, rows, coloured);
  const size = {
    width: (columns - 1) * pitch.width + card.width,
    height: (rows - 1) * pitch.height + card.height,
  };
  const { x, y } = centred(inPixels(area), size);
  // Text starts on a whole row: a word card's frame, and the middle of a character card.
  const textOffset = kind === 'words' ? 0 : (card.height - 2) >> 1;
  const top = kind === 'blocks' ? y : y - ((y + textOffset) & 1);
  const cards = Array.from({ length: count }, (_, index) => ({
    x: x + (index % columns) * pitch.width,
    y: top + Math.floor(index / columns) * pitch.height,
    ...card,
  }));
  return { kind, columns, cards };
}

/** The grid with the largest cards. One with a short last row has to be clearly larger to win. */
export function layOutFreely(area: Rect, count: number, coloured: boolean): Layout {
  const merit = (columns: number) => {
    const rows = Math.ceil(count / columns);
    const { kind, card, pitch } = shapeFor(area, columns, rows, coloured);
    if (columns * pitch.width > area.width || rows * pitch.height > 2 * area.height) return 0;
    const size = kind === 'words' ? Math.min(card.width, 1.5 * card.height) : card.height;
    const holes = rows * columns - count;
    // Among equals, the shape nearest to twice as wide as high.
    const stretch = Math.abs(Math.log(columns / rows / 2)) / 100;
    return (kind === 'blocks' ? 100 : 0) + size * (holes > 0 ? 0.8 : 1) - holes / 10 - stretch;
  };
  const choices = Array.from({ length: count }, (_, index) => index + 1);
  const columns = choices.reduce((best, next) => (merit(next) > merit(best) ? next : best));
  return layOutGrid(area, count, columns, coloured);
}
