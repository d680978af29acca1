import { DOTS_ACROSS, dotsOf } from './font.js';
import type { Frame, Light } from './frame.js';
import { GLYPH_HEIGHT } from './glyphs.js';

export const BACKLIGHTS: Record<Light, number> = {
  plain: 0xafd75f,
  green: 0x5fd787,
  red: 0xff875f,
};

const MARGIN = 3;
const PIXELS_PER_DOT = 5;

export function lcdSvg({ rows, light }: Frame): string {
  return dotsSvg(
    rows.map((row) => Array.from(row, dotsOf)),
    light,
  );
}

/** An LCD of any size dot by dot, as an SVG file. Each cell is its rows of dots. */
export function dotsSvg(rows: readonly (readonly (readonly number[])[])[], light: Light): string {
  const paths = { lit: '', unlit: '' };
  rows.forEach((cells, row) => {
    cells.forEach((dots, column) => {
      for (let line = 0; line < GLYPH_HEIGHT; line++) {
        for (let dot = 0; dot < DOTS_ACROSS; dot++) {
          const isLit = ((dots[line] ?? 0) >> (DOTS_ACROSS - 1 - dot)) & 1;
          const x = MARGIN + column * (DOTS_ACROSS + 1) + dot;
          const y = MARGIN + row * (GLYPH_HEIGHT + 1) + line;
          paths[isLit ? 'lit' : 'unlit'] += `M${x} ${y}h.9v.9h-.9z`;
        }
      }
    });
  });
  const width = (rows[0]?.length ?? 0) * (DOTS_ACROSS + 1) - 1 + 2 * MARGIN;
  const height = rows.length * (GLYPH_HEIGHT + 1) - 1 + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width * PIXELS_PER_DOT}" height="${height * PIXELS_PER_DOT}">`,
    `<rect width="${width}" height="${height}" rx="1" fill="#${BACKLIGHTS[light].toString(16)}"/>`,
    `<path opacity=".06" d="${paths.unlit}"/>`,
    `<path opacity=".85" d="${paths.lit}"/>`,
    '</svg>\n',
  ].join('\n');
}
