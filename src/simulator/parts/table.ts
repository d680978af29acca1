import type { Fitting, FittingOf } from '../../circuit/rig/fittings/table.js';
import { backpackModel } from './backpack.js';
import { buttonPinsModel } from './button-pins.js';
import { joystickModel } from './joystick.js';
import { ladderModel } from './ladder.js';
import { lcdPinsModel } from './lcd-pins.js';
import { ledsModel } from './leds.js';
import type { PartModel, Surroundings } from './model.js';
import { rgbShieldModel } from './rgb-shield.js';
import { buzzerModel, piezoModel } from './sounder.js';

const MODELS: {
  readonly [Type in Fitting['type']]: (around: Surroundings, part: FittingOf<Type>) => PartModel;
} = {
  backpack: backpackModel,
  'lcd-pins': lcdPinsModel,
  'rgb-lcd': rgbShieldModel,
  'button-pins': buttonPinsModel,
  ladder: ladderModel,
  // These are wired with the LCD, whose expander they share.
  'expander-buttons': () => ({}),
  joystick: joystickModel,
  leds: ledsModel,
  buzzer: buzzerModel,
  piezo: piezoModel,
};

export function modelOf<Type extends Fitting['type']>(
  around: Surroundings,
  part: FittingOf<Type>,
): PartModel {
  return MODELS[part.type](around, part);
}
