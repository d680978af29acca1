import type { Style } from '../../../terminal/grid.js';
import type { Canvas } from '../../../terminal/widgets/canvas.js';
import { PALETTES, type Palette } from '../../../terminal/widgets/palette.js';
import type { DuelColour } from '../rules/limits.js';

const PURPLE = 0x5f00af;

export const SEAT_PALETTES: Record<DuelColour, Palette> = {
  ...PALETTES,
  purple: { ...PALETTES.night, surround: PURPLE, table: PURPLE, shadow: 0x5f0087, deep: 0x5f005f },
};

/** Text on a player's colour, or inverse where there is no colour. */
export function seatStyle(canvas: Canvas, colour: DuelColour): Style {
  const { text, surround } = SEAT_PALETTES[colour];
  return canvas.standout({ fg: text, bg: surround, bold: true });
}
