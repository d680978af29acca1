import { channels, colourOf256, fromChannels, nearestOf256 } from '../colour.js';

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** The face of a card, on which fairness is measured. The 256-colour palette has it exactly. */
export const CARD_COLOUR: Rgb = [255, 255, 215];

/** What a 256-colour terminal shows of a colour. */
export function nearestPaletteColour(colour: Rgb): Rgb {
  return channels(colourOf256(nearestOf256(fromChannels(...colour))));
}
