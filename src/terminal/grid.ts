import { DEFAULT_COLOUR, type Colour } from './colour.js';
import { graphemes, printable, widthOf } from './text.js';

export interface Style {
  readonly fg?: Colour;
  /** Left out, the cell keeps the background that it has. */
  readonly bg?: Colour;
  readonly bold?: boolean;
  readonly inverse?: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export const BOLD = 1;
export const INVERSE = 2;
/** The right half of a wide character. */
export const COVERED = '';

const FRAMES = { light: '╭╮╰╯─│', heavy: '┏┓┗┛━┃', double: '╔╗╚╝═║' } as const;

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}

/** One screenful of cells. Whatever falls outside it is clipped. */
export class Grid implements Size {
  readonly characters: string[];
  readonly fg: Int32Array;
  readonly bg: Int32Array;
  readonly attributes: Uint8Array;
  /** Where the real cursor shows. An input method composes there. */
  cursor: { x: number; y: number } | null = null;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const cells = width * height;
    this.characters = new Array<string>(cells).fill(' ');
    this.fg = new Int32Array(cells).fill(DEFAULT_COLOUR);
    this.bg = new Int32Array(cells).fill(DEFAULT_COLOUR);
    this.attributes = new Uint8Array(cells);
  }

  /** Sets one cell to a character that is known to be one column wide. */
  put(x: number, y: number, character: string, style: Style): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const index = y * this.width + x;
    // Half a wide character cannot be shown.
    if (this.characters[index] === COVERED) this.characters[index - 1] = ' ';
    if (this.characters[index + 1] === COVERED) this.characters[index + 1] = ' ';
    this.characters[index] = character;
    this.fg[index] = style.fg ?? DEFAULT_COLOUR;
    if (style.bg !== undefined) this.bg[index] = style.bg;
    this.attributes[index] = (style.bold ? BOLD : 0) | (style.inverse ? INVERSE : 0);
  }

  /** Writes any text, a user's too, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style = {}): number {
    let column = x;
    for (const grapheme of graphemes(printable(text))) {
      const width = Math.min(2, widthOf(grapheme));
      if (width > 0 && column >= 0 && column + width <= this.width) {
        this.put(column, y, grapheme, style);
        if (width === 2) this.put(column + 1, y, COVERED, style);
      }
      column += width;
    }
    return column;
  }

  centre(y: number, text: string, style: Style = {}, within = { x: 0, width: this.width }): void {
    const margin = Math.max(0, Math.floor((within.width - widthOf(text)) / 2));
    this.text(within.x + margin, y, text, style);
  }

  fill({ x, y, width, height }: Rect, style: Style, character = ' '): void {
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) this.put(column, row, character, style);
    }
  }

  /** Draws a line round the inside of the rectangle. */
  frame({ x, y, width, height }: Rect, style: Style, kind: keyof typeof FRAMES = 'light'): void {
    const part = (index: number) => FRAMES[kind].charAt(index);
    const across = part(4).repeat(Math.max(0, width - 2));
    this.text(x, y, part(0) + across + part(1), style);
    this.text(x, y + height - 1, part(2) + across + part(3), style);
    for (const side of [x, x + width - 1]) {
      this.fill({ x: side, y: y + 1, width: 1, height: height - 2 }, style, part(5));
    }
  }

  /** Two square pixels, one above the other. Backgrounds leave no gaps where a font's blocks may. */
  pixels(x: number, y: number, upper: Colour, lower: Colour): void {
    if (upper === lower) this.put(x, y, ' ', { bg: upper });
    else this.put(x, y, '▄', { fg: lower, bg: upper });
  }
}
