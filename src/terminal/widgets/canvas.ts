import type { Colour } from '../colour.js';
import { contains, type Grid, type Rect, type Size, type Style } from '../grid.js';
import type { Palette } from './palette.js';

export function centred(area: Rect, { width, height }: Size): Rect {
  const x = area.x + Math.floor((area.width - width) / 2);
  return { x, y: area.y + Math.floor((area.height - height) / 2), width, height };
}

export function grown({ x, y, width, height }: Rect, across: number, down = across): Rect {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** A pixel is half a cell high, and so about square. */
export function inPixels({ x, y, width, height }: Rect): Rect {
  return { x, y: 2 * y, width, height: 2 * height };
}

/** The cells that a rectangle of pixels touches. */
export function inCells({ x, y, width, height }: Rect): Rect {
  return { x, y: y >> 1, width, height: Math.ceil((y + height) / 2) - (y >> 1) };
}

export function rowOf(area: Rect, index: number): Rect {
  return { ...area, y: area.y + index, height: 1 };
}

/** Rows from the top down, with the spare height shared out between them. */
export function stacked<const Heights extends readonly number[]>(
  area: Rect,
  heights: Heights,
): { [Index in keyof Heights]: Rect } {
  const used = heights.reduce((sum, height) => sum + height, 0);
  const gap = Math.max(0, Math.min(2, Math.floor((area.height - used) / heights.length)));
  let y = area.y + Math.max(0, Math.ceil((area.height - used - gap * (heights.length - 1)) / 2));
  return heights.map((height) => {
    const rect = { ...area, y, height };
    y += height + gap;
    return rect;
  }) as { [Index in keyof Heights]: Rect };
}

/** One frame being drawn: its cells, what a click on them does, and when it will be out of date. */
export class Canvas {
  staleInMs = Infinity;
  private readonly targets: { rect: Rect; action: (x: number) => void }[] = [];

  constructor(
    readonly grid: Grid,
    readonly palette: Palette,
    /** Without colour there are no pixels, and shapes carry all meaning. */
    readonly coloured: boolean,
  ) {}

  /** What is drawn later lies on top. The action is given the clicked column. */
  onClick(rect: Rect, action: (x: number) => void): void {
    this.targets.push({ rect, action });
  }

  click(x: number, y: number): void {
    this.targets.findLast(({ rect }) => contains(rect, x, y))?.action(x);
  }

  redrawIn(ms: number): void {
    this.staleInMs = Math.min(this.staleInMs, ms);
  }

  /** A style that still stands out when there is no colour. */
  standout(style: Style): Style {
    return { ...style, inverse: !this.coloured };
  }

  fillPixels({ x, y, width, height }: Rect, colour: Colour): void {
    if (height <= 0) return;
    const { grid } = this;
    const top = Math.ceil(y / 2);
    const bottom = Math.floor((y + height) / 2);
    grid.fill({ x, y: top, width, height: bottom - top }, { bg: colour });
    const halfRow = (row: number) => {
      for (let column = x; column < x + width; column++) grid.pixel(column, row, colour);
    };
    if (y < 2 * top) halfRow(y);
    if (y + height > 2 * bottom) halfRow(y + height - 1);
  }

  /** Leaves out the four corner pixels. */
  fillRounded(rect: Rect, colour: Colour): void {
    this.fillPixels(grown(rect, -1, 0), colour);
    const side = { ...grown(rect, 0, -1), width: 1 };
    this.fillPixels(side, colour);
    this.fillPixels({ ...side, x: rect.x + rect.width - 1 }, colour);
  }
}
