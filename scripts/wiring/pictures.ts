import { breadboardSvg } from './breadboard.js';
import { backpackSvg, keypadShieldSvg, rgbShieldSvg } from './connections.js';

/** Every picture of wiring.md, by its path, drawn from the pin map. */
export const WIRING_PICTURES: Record<string, string> = {
  'docs/wiring/breadboard.svg': breadboardSvg(false),
  'docs/wiring/loopback.svg': breadboardSvg(true),
  'docs/wiring/backpack-common.svg': backpackSvg('common'),
  'docs/wiring/backpack-mjkdz.svg': backpackSvg('mjkdz'),
  'docs/wiring/keypad-shield.svg': keypadShieldSvg(),
  'docs/wiring/rgb-shield.svg': rgbShieldSvg(),
};
