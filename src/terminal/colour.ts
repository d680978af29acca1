export const COLOUR_MODES = ['true', '256', 'none'] as const;
/** A text console has 16. */
export type ColourMode = (typeof COLOUR_MODES)[number] | '16';

/** 0xRRGGBB, or DEFAULT_COLOUR. */
export type Colour = number;
export const DEFAULT_COLOUR: Colour = -1;

/** Node does not know these names, and over ssh nothing but the name arrives. */
const TRUE_COLOUR_TERMINALS = /kitty|ghostty|alacritty|wezterm|^foot|-direct$/;

/** An empty NO_COLOR counts as none, as no-color.org has it. */
export function colourIsRefused(): boolean {
  return Boolean(process.env.NO_COLOR);
}

export function detectColourMode(): ColourMode {
  if (colourIsRefused()) return 'none';
  if (TRUE_COLOUR_TERMINALS.test(process.env.TERM ?? '')) return 'true';
  // Node takes any CI for a log without colour, but this stream is known to be a terminal.
  const asked = Object.entries(process.env).filter(([name]) => !['CI', 'NO_COLOR'].includes(name));
  const bits = process.stdout.getColorDepth(Object.fromEntries(asked));
  if (bits === 1) return 'none';
  return bits === 24 ? 'true' : '256';
}

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];
const CUBE_START = 16;
const GREY_START = 232;
/** The bright colours 8 to 15 have the codes 90 to 97. */
const BRIGHT_OFFSET = 52;

export function channels(colour: Colour): [number, number, number] {
  return [colour >> 16, (colour >> 8) & 0xff, colour & 0xff];
}

/** The sum of the squared differences in red, green and blue. */
export function squaredGap(a: Colour, b: Colour): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = (a & 0xff) - (b & 0xff);
  return red * red + green * green + blue * blue;
}

/** Halfway to the first level is 48, but by that the red of an apple would turn magenta. */
function cubeStep(value: number): number {
  return value < 45 ? 0 : Math.max(1, Math.floor((value - 35) / 40));
}

/** The nearest of the 6x6x6 cube and the grey ramp. The first 16 colours vary by theme. */
export function nearestOf256(colour: Colour): number {
  const red = colour >> 16;
  const green = (colour >> 8) & 0xff;
  const blue = colour & 0xff;
  const cube = CUBE_START + 36 * cubeStep(red) + 6 * cubeStep(green) + cubeStep(blue);
  const step = Math.round(((red + green + blue) / 3 - 8) / 10);
  const grey = GREY_START + Math.min(23, Math.max(0, step));
  return squaredGap(colour, colourOf256(grey)) < squaredGap(colour, colourOf256(cube))
    ? grey
    : cube;
}

export function fromChannels(red: number, green: number, blue: number): Colour {
  return (red << 16) | (green << 8) | blue;
}

/** `share` of the way from one colour to another. */
export function blended(from: Colour, to: Colour, share: number): Colour {
  const part = (shift: number) =>
    Math.round(((from >> shift) & 0xff) * (1 - share) + ((to >> shift) & 0xff) * share);
  return fromChannels(part(16), part(8), part(0));
}

export function hexColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** As a VGA card shows them. A console's background can only be one of the first eight. */
export const CONSOLE_COLOURS = [
  0x000000, 0xaa0000, 0x00aa00, 0xaa5500, 0x0000aa, 0xaa00aa, 0x00aaaa, 0xaaaaaa, 0x555555,
  0xff5555, 0x55ff55, 0xffff55, 0x5555ff, 0xff55ff, 0x55ffff, 0xffffff,
];

const PALETTE = Array.from({ length: 256 }, (_, index) => {
  if (index >= GREY_START) return (8 + 10 * (index - GREY_START)) * 0x010101;
  const level = (place: number) => CUBE_LEVELS[Math.floor((index - CUBE_START) / place) % 6] ?? 0;
  return CONSOLE_COLOURS[index] ?? fromChannels(level(36), level(6), level(1));
});

export function colourOf256(index: number): Colour {
  return PALETTE[index] ?? 0;
}

/** The SGR parameters that set a colour. */
export function colourParameters(layer: 'fg' | 'bg', colour: Colour, mode: ColourMode): string {
  const base = layer === 'fg' ? 38 : 48;
  if (colour === DEFAULT_COLOUR) return String(base + 1);
  if (mode === '16') {
    const index = CONSOLE_COLOURS.indexOf(colour);
    return String(base - 8 + (index < 8 ? index : index + BRIGHT_OFFSET));
  }
  if (mode === '256') return `${base};5;${nearestOf256(colour)}`;
  return `${base};2;${colour >> 16};${(colour >> 8) & 0xff};${colour & 0xff}`;
}
