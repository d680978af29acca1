import { backpackKind, type Backpack } from './backpack.js';
import { buttonPinsKind, type ButtonPins } from './button-pins.js';
import type { PartKind } from './kind.js';
import { ladderKind, type Ladder } from './ladder.js';
import { lcdPinsKind, type LcdOnPins } from './lcd-pins.js';
import {
  expanderButtonsKind,
  rgbLcdKind,
  type ExpanderButtons,
  type RgbLcd,
} from './rgb-shield.js';

export type DisplayPart = Backpack | LcdOnPins | RgbLcd;
export type InputPart = ButtonPins | Ladder | ExpanderButtons;
export type Part = DisplayPart | InputPart;

/** Lets a table with a line for each type be looked up with a part, and stay checked. */
export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }> & { type: Type };

export const PART_KINDS: { readonly [Type in Part['type']]: PartKind<PartOf<Type>> } = {
  backpack: backpackKind,
  'lcd-pins': lcdPinsKind,
  'rgb-lcd': rgbLcdKind,
  'button-pins': buttonPinsKind,
  ladder: ladderKind,
  'expander-buttons': expanderButtonsKind,
};

export function kindOf<Type extends Part['type']>(part: PartOf<Type>): PartKind<PartOf<Type>> {
  return PART_KINDS[part.type];
}

export function isDisplay(part: Part): part is DisplayPart {
  return kindOf(part).place === 'display';
}
