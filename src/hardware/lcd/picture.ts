import { DOTS_ACROSS, dotsOf } from './font.js';
import { COLUMNS, ROWS, type Frame, type Light } from './frame.js';
import { GLYPH_HEIGHT } from './glyphs.js';

export const BACKLIGHTS: Record<Light, number> = {
  plain: 0xafd75f,
  green: 0x5fd787,
  red: 0xff875f,
};

const MARGIN = 3;
const PIXELS_PER_DOT = 5;

/** The LCD dot by dot, as an SVG file. */
export function lcdSvg({ rows, light }: Frame): string {
  const paths = { lit: '', unlit: '' };
  rows.forEach((text, row) => {
    Array.from(text, dotsOf).forEach((dots, column) => {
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
  const width = COLUMNS * (DOTS_ACROSS + 1) - 1 + 2 * MARGIN;
  const height = ROWS * (GLYPH_HEIGHT + 1) - 1 + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width * PIXELS_PER_DOT}" height="${height * PIXELS_PER_DOT}">`,
    `<rect width="${width}" height="${height}" rx="1" fill="#${BACKLIGHTS[light].toString(16)}"/>`,
    `<path opacity=".06" d="${paths.unlit}"/>`,
    `<path opacity=".85" d="${paths.lit}"/>`,
    '</svg>\n',
  ].join('\n');
}
