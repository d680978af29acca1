import type { Rect } from '../grid.js';
import type { Canvas } from './canvas.js';
import { DEEP_GREEN, FAINT_INK, ORANGE } from './palette.js';

const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const WIDEST_BAR = 4;

export interface Point {
  readonly label: string;
  readonly value: number;
}

/** A bar for each of the last points that fit, with the first and last labels below. */
export function drawChart({ grid }: Canvas, area: Rect, allPoints: readonly Point[]): void {
  const faint = { fg: FAINT_INK };
  const axis = area.x + 6;
  const room = area.x + area.width - axis - 1;
  const points = allPoints.slice(-Math.floor(room / 2));
  const top = Math.max(1, ...points.map(({ value }) => value));
  const rows = area.height - 2;
  const base = area.y + rows;
  grid.fill({ x: axis, y: area.y, width: 1, height: rows }, faint, '│');
  grid.text(axis, base, `└${'─'.repeat(room)}`, faint);
  grid.text(area.x, area.y, String(top).padStart(6), faint);
  grid.text(area.x, base, '0'.padStart(6), faint);

  const pitch = Math.min(WIDEST_BAR + 1, Math.floor(room / points.length));
  points.forEach(({ value }, index) => {
    // A score of 0 keeps a sliver, so that the game can be seen.
    const eighths = Math.max(1, Math.round((value / top) * rows * 8));
    const colour = value === top ? ORANGE : DEEP_GREEN;
    for (let row = 0; row * 8 < eighths; row++) {
      const slice = { x: axis + 2 + index * pitch, y: base - 1 - row, width: pitch - 1, height: 1 };
      const filled = Math.min(8, eighths - row * 8);
      grid.fill(
        slice,
        filled === 8 ? { fg: colour, bg: colour } : { fg: colour },
        EIGHTHS.charAt(filled),
      );
    }
  });
  const [first = '', last = ''] = [points[0]?.label, points.at(-1)?.label];
  grid.text(axis + 1, base + 1, first === last ? first : `${first} to ${last}`, faint);
}
