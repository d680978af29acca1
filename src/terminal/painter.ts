import { colourParameters, DEFAULT_COLOUR, type ColourMode } from './colour.js';
import { BOLD, COVERED, INVERSE, PICTURED, type Grid } from './grid.js';

const CSI = '\x1b[';
/** Terminals agree on the width of these. After any other, the cursor is placed again. */
const SURELY_NARROW = /^[\x20-\x7e─-▟]$/;

/** The next cell that must be sent, or the number of cells. Kept small, as it sees every cell. */
function nextChange(shown: Grid | null, next: Grid, from: number): number {
  if (!shown) return from;
  const { characters, fg, bg, attributes } = next;
  let index = from;
  while (
    index < characters.length &&
    shown.bg[index] === bg[index] &&
    shown.fg[index] === fg[index] &&
    shown.characters[index] === characters[index] &&
    shown.attributes[index] === attributes[index]
  ) {
    index++;
  }
  return index;
}

export function cursorTo(x: number, y: number): string {
  return `${CSI}${y + 1};${x + 1}H`;
}

/** Remembers the style in force, so that only what differs is sent. */
class Pen {
  private fg = DEFAULT_COLOUR;
  private bg = DEFAULT_COLOUR;
  private attributes = 0;

  constructor(private readonly mode: ColourMode) {}

  switchTo(grid: Grid, index: number): string {
    const attributes = grid.attributes[index] ?? 0;
    const fg = grid.fg[index] ?? DEFAULT_COLOUR;
    const bg = grid.bg[index] ?? DEFAULT_COLOUR;
    const changed = attributes ^ this.attributes;
    let parameters = '';
    if (changed & BOLD) parameters += attributes & BOLD ? ';1' : ';22';
    if (changed & INVERSE) parameters += attributes & INVERSE ? ';7' : ';27';
    if (this.mode !== 'none') {
      if (fg !== this.fg) parameters += `;${colourParameters('fg', fg, this.mode)}`;
      if (bg !== this.bg) parameters += `;${colourParameters('bg', bg, this.mode)}`;
    }
    this.attributes = attributes;
    this.fg = fg;
    this.bg = bg;
    return parameters && `${CSI}${parameters.slice(1)}m`;
  }
}

/**
 * The bytes that turn the screen from one grid into the next; from null, every cell. `graphics`
 * are sent after the text, which would erase them.
 */
export function paint(shown: Grid | null, next: Grid, mode: ColourMode, graphics = ''): string {
  const pen = new Pen(mode);
  const lastCell = next.characters.length - 1;
  let output = '';
  let cursorIndex = -1;
  for (
    let index = nextChange(shown, next, 0);
    index <= lastCell;
    index = nextChange(shown, next, index + 1)
  ) {
    const cell = next.characters[index] ?? ' ';
    if (cell === COVERED) continue;
    const character = cell === PICTURED ? ' ' : cell;
    const x = index % next.width;
    if (index !== cursorIndex || x === 0) output += cursorTo(x, Math.floor(index / next.width));
    // Writing the bottom-right cell scrolls some terminals. Erasing it gives it its colour safely.
    output += pen.switchTo(next, index) + (index === lastCell ? `${CSI}K` : character);
    cursorIndex = SURELY_NARROW.test(character) ? index + 1 : -1;
  }
  output += graphics;
  if (output) output += `${CSI}0m`;

  const { cursor } = next;
  if (cursor) return `${output}${cursorTo(cursor.x, cursor.y)}${CSI}?25h`;
  return shown && !shown.cursor ? output : `${CSI}?25l${output}`;
}
