import { backpackKind, type Backpack } from './backpack.js';
import { buttonPinsKind, type ButtonPins } from './button-pins.js';
import { joystickKind, type Joystick } from './joystick.js';
import type { PartKind } from './kind.js';
import { ladderKind, type Ladder } from './ladder.js';
import { lcdPinsKind, type LcdOnPins } from './lcd-pins.js';
import { ledsKind, type Leds } from './leds.js';
import {
  expanderButtonsKind,
  rgbLcdKind,
  type ExpanderButtons,
  type RgbLcd,
} from './rgb-shield.js';
import { buzzerKind, piezoKind, type Sounder } from './sounder.js';

export type DisplayPart = Backpack | LcdOnPins | RgbLcd;
export type InputPart = ButtonPins | Ladder | ExpanderButtons | Joystick;
export type ExtraPart = Leds | Sounder<'buzzer'> | Sounder<'piezo'>;
export type Part = DisplayPart | InputPart | ExtraPart;

/** Lets a table with a line for each type be looked up with a part, and stay checked. */
export type PartOf<Type extends Part['type']> = Extract<Part, { type: Type }> & { type: Type };

export const PART_KINDS: { readonly [Type in Part['type']]: PartKind<PartOf<Type>> } = {
  backpack: backpackKind,
  'lcd-pins': lcdPinsKind,
  'rgb-lcd': rgbLcdKind,
  'button-pins': buttonPinsKind,
  ladder: ladderKind,
  'expander-buttons': expanderButtonsKind,
  joystick: joystickKind,
  leds: ledsKind,
  buzzer: buzzerKind,
  piezo: piezoKind,
};

export function kindOf<Type extends Part['type']>(part: PartOf<Type>): PartKind<PartOf<Type>> {
  return PART_KINDS[part.type];
}

export function isDisplay(part: Part): part is DisplayPart {
  return kindOf(part).place === 'display';
}

export function isInput(part: Part): part is InputPart {
  return kindOf(part).place === 'input';
}
