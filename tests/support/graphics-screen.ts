// What the emulator lacks: kitty's protocol and sixels, as far as the program uses them.
import { inflateSync } from 'node:zlib';
import sixel from 'sixel';
import { fromChannels, type Colour } from '../../src/terminal/colour.js';
import type { Size } from '../../src/terminal/grid.js';
import { widthOf } from '../../src/terminal/text.js';

export type Protocol = 'kitty' | 'sixel';
export const GRAPHICS_CELL = { width: 10, height: 20 };

export interface ShownPicture {
  /** Its top left cell. */
  readonly x: number;
  readonly y: number;
  /** The cells that still show it, each as `y * 1000 + x`. */
  readonly cells: Set<number>;
  /** The colour at a place given in shares of its width and height. */
  colourAt(across: number, down: number): Colour;
}

type Sampler = ShownPicture['colourAt'];

// eslint-disable-next-line no-control-regex
const TOKEN = /\x1b_G([^\x1b]*)\x1b\\|\x1bP([^\x1b]*)\x1b\\|\x1b\[([\d;?]*)([@-~])|([^\x1b]+)/y;

/** Decodes when it is first looked at, so that a benchmark does not wait for it. */
function sampler(
  { width, height }: Size,
  channels: number,
  decode: () => ArrayLike<number>,
): Sampler {
  let bytes: ArrayLike<number> | undefined;
  return (across, down) => {
    bytes ??= decode();
    const at = channels * (Math.floor(down * height) * width + Math.floor(across * width));
    return fromChannels(bytes[at] ?? 0, bytes[at + 1] ?? 0, bytes[at + 2] ?? 0);
  };
}

/** Follows a program's output, and knows which pictures a real terminal would be showing. */
export class GraphicsScreen {
  /** The lowest row that sixels have reached. */
  lowestRow = 0;
  private unread = '';
  private cursor = { x: 0, y: 0 };
  private readonly shown = new Map<string, ShownPicture>();
  private readonly inked = new Map<number, ShownPicture>();
  private readonly images = new Map<string, Sampler>();
  private arriving: { keys: Record<string, string>; data: string } | undefined;

  /** Row by row. */
  get pictures(): ShownPicture[] {
    return [...this.shown.values(), ...new Set(this.inked.values())].sort(
      (a, b) => a.y - b.y || a.x - b.x,
    );
  }

  /** How many pictures kitty would be holding in its memory. */
  get held(): number {
    return this.images.size;
  }

  write(output: string): void {
    const text = this.unread + output;
    let end = (TOKEN.lastIndex = 0);
    for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
      const [, kitty, sixels, parameters = '', last, plain] = token;
      end = TOKEN.lastIndex;
      if (kitty !== undefined) this.obeyKitty(kitty);
      else if (sixels !== undefined) this.drawSixels(sixels);
      else if (last === 'H') {
        const [row = 1, column = 1] = parameters.split(';').map((number) => Number(number || 1));
        this.cursor = { x: column - 1, y: row - 1 };
      } else if (plain) {
        for (let left = widthOf(plain); left > 0; left--) this.ink(this.cursor.x++, this.cursor.y);
      }
    }
    this.unread = text.slice(end);
  }

  private ink(x: number, y: number, picture?: ShownPicture): void {
    const cell = y * 1000 + x;
    this.inked.get(cell)?.cells.delete(cell);
    this.inked.delete(cell);
    if (picture) this.inked.set(cell, picture);
  }

  private atCursor(columns: number, rows: number, colourAt: Sampler): ShownPicture {
    const { x, y } = this.cursor;
    const cellOf = (at: number) => (y + Math.floor(at / columns)) * 1000 + x + (at % columns);
    const cells = new Set(Array.from({ length: columns * rows }, (_, at) => cellOf(at)));
    return { x, y, cells, colourAt };
  }

  private drawSixels(body: string): void {
    if (!body.includes('#')) return;
    const [width = 0, height = 0] = /"1;1;(\d+);(\d+)/.exec(body)?.slice(1).map(Number) ?? [];
    const rows = Math.ceil(height / GRAPHICS_CELL.height);
    const decode = () => sixel.decode(body.slice(body.indexOf('q') + 1)).data8;
    const columns = Math.ceil(width / GRAPHICS_CELL.width);
    const picture = this.atCursor(columns, rows, sampler({ width, height }, 4, decode));
    for (const cell of [...picture.cells]) this.ink(cell % 1000, Math.floor(cell / 1000), picture);
    this.lowestRow = Math.max(this.lowestRow, picture.y + rows - 1);
  }

  private obeyKitty(body: string): void {
    const [control = '', data = ''] = body.split(';');
    const keys = Object.fromEntries(control.split(',').map((pair) => [pair[0], pair.slice(2)]));
    const { a: action, i: image = '', p: placement, m: more } = keys;
    if (action === 't') this.arriving = { keys, data: '' };
    if (this.arriving) this.arriving.data += data;
    if (this.arriving && more === '0') {
      const { keys: first, data: whole } = this.arriving;
      const size = { width: Number(first.s), height: Number(first.v) };
      this.images.set(
        first.i ?? '',
        sampler(size, 3, () => inflateSync(Buffer.from(whole, 'base64'))),
      );
      this.arriving = undefined;
    }
    const known = this.images.get(image);
    if (action === 'p' && known) {
      this.shown.set(`${image} ${placement}`, this.atCursor(Number(keys.c), Number(keys.r), known));
    }
    if (action !== 'd') return;
    for (const key of this.shown.keys()) {
      if (placement ? key === `${image} ${placement}` : key.startsWith(`${image} `))
        this.shown.delete(key);
    }
    // As kitty 0.26 does, it frees every picture that is not in view.
    const inView = new Set(Array.from(this.shown.keys(), (key) => key.split(' ')[0]));
    if (keys.d === 'I')
      for (const id of this.images.keys()) if (!inView.has(id)) this.images.delete(id);
  }
}
