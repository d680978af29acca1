export const COLOUR_MODES = ['true', '256', 'none'] as const;
export type ColourMode = (typeof COLOUR_MODES)[number];

/** 0xRRGGBB, or DEFAULT_COLOUR. */
export type Colour = number;
export const DEFAULT_COLOUR: Colour = -1;

export function detectColourMode(): ColourMode {
  // Node takes any CI for a log without colour, but this stream is known to be a terminal.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => name !== 'CI'));
  const bits = process.stdout.getColorDepth(env);
  if (bits === 1) return 'none';
  return bits === 24 ? 'true' : '256';
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
const GREY_START = 232;

export function channels(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** The nearest of the 6x6x6 cube and the grey ramp. The first 16 colours vary by theme. */
export function nearestOf256(colour: Colour): number {
  const rgb = channels(colour);
  const error = (shown: (index: number) => number) =>
    rgb.reduce((sum, value, index) => sum + (value - shown(index)) ** 2, 0);
  const steps = rgb.map((value) => (value < 48 ? 0 : Math.max(1, Math.floor((value - 35) / 40))));
  const grey = Math.min(23, Math.max(0, Math.round(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10)));
  if (error(() => 8 + grey * 10) < error((index) => CUBE_LEVELS[steps[index] ?? 0] ?? 0)) {
    return GREY_START + grey;
  }
  return CUBE_START + steps.reduce((sum, step) => sum * 6 + step);
}

export function fromChannels(red: number, green: number, blue: number): Colour {
  return (red << 16) | (green << 8) | blue;
}

/** The colour of an index from 16 to 255. */
export function colourOf256(index: number): Colour {
  if (index >= GREY_START) return (8 + 10 * (index - GREY_START)) * 0x010101;
  const level = (place: number) => CUBE_LEVELS[Math.floor((index - CUBE_START) / place) % 6] ?? 0;
  return fromChannels(level(36), level(6), level(1));
}

/** The SGR parameters that set a colour. */
export function colourParameters(layer: 'fg' | 'bg', colour: Colour, mode: ColourMode): string {
  const base = layer === 'fg' ? 38 : 48;
  if (colour === DEFAULT_COLOUR) return String(base + 1);
  if (mode === '256') return `${base};5;${nearestOf256(colour)}`;
  return `${base};2;${colour >> 16};${(colour >> 8) & 0xff};${colour & 0xff}`;
}
