import { fromChannels, type Colour } from '../colour.js';
import { CARD_COLOUR } from '../pictures/colour.js';

// Every colour here is one of the 256, so that only pictures change in that mode.
export const PAPER = fromChannels(...CARD_COLOUR);
export const INK = 0x303030;
export const FAINT_INK = 0x626262;
export const WHITE = 0xffffff;
export const SAND = 0xd7d7af;
export const GOLD = 0xffd700;
export const ORANGE = 0xff8700;
export const GREEN = 0x5fd75f;
export const DEEP_GREEN = 0x008700;
export const RED = 0xff5f5f;
export const DEEP_RED = 0xd70000;
export const RAINBOW = [RED, 0xffaf00, GOLD, 0x87d75f, 0x5fd7ff, 0xaf87ff, 0xff87d7];

/** The colours of a game. */
export interface Palette {
  readonly surround: Colour;
  /** Text on the surround. */
  readonly text: Colour;
  readonly shadow: Colour;
  /** The bars at the top and bottom, and headings on paper. */
  readonly deep: Colour;
  readonly back: Colour;
  readonly backPattern: Colour;
  readonly cursor: Colour;
  readonly wrong: Colour;
  /** The letters of a title, in turn. */
  readonly title: readonly Colour[];
}

type PaletteName = 'blue' | 'yellow' | 'red' | 'night';

export const PALETTES: Record<PaletteName, Palette> = {
  blue: {
    surround: 0x005faf,
    text: WHITE,
    shadow: 0x005f87,
    deep: 0x00005f,
    back: 0x5fafff,
    backPattern: 0xafd7ff,
    cursor: GOLD,
    wrong: RED,
    title: [GOLD, WHITE, 0x87ff87, 0xffafd7, 0x87ffff],
  },
  yellow: {
    surround: 0xffd75f,
    text: 0x5f0000,
    shadow: 0xd7af5f,
    deep: 0x875f00,
    back: ORANGE,
    backPattern: 0xffd787,
    cursor: 0x005fd7,
    wrong: DEEP_RED,
    title: [DEEP_RED, 0x005fd7, DEEP_GREEN, 0x8700af, 0xd75f00],
  },
  red: {
    surround: 0xaf0000,
    text: WHITE,
    shadow: 0x870000,
    deep: 0x5f0000,
    back: RED,
    backPattern: 0xffafaf,
    cursor: GOLD,
    wrong: 0x121212,
    title: [GOLD, WHITE, 0x87ff87, 0xffaf5f, 0x87ffff],
  },
  night: {
    surround: 0x262626,
    text: WHITE,
    shadow: 0x121212,
    deep: 0x5f00af,
    back: 0x875fff,
    backPattern: 0xd7afff,
    cursor: GOLD,
    wrong: RED,
    title: RAINBOW,
  },
};

export function paletteOf(profile?: { readonly colour: PaletteName }): Palette {
  return PALETTES[profile?.colour ?? 'night'];
}
