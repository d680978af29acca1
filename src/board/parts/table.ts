import type {
  DisplayPart,
  ExtraPart,
  InputPart,
  Part,
  PartOf,
} from '../../hardware/parts/table.js';
import type { Rig } from '../../hardware/rig.js';
import { backpackDriver } from './backpack.js';
import { buttonPinsDriver } from './button-pins.js';
import type { DisplayDriver, ExtraDriver, InputDriver } from './driver.js';
import { joystickDriver } from './joystick.js';
import { ladderDriver } from './ladder.js';
import { lcdPinsDriver } from './lcd-pins.js';
import { ledsDriver } from './leds.js';
import { expanderButtonsDriver, rgbLcdDriver } from './rgb-shield.js';
import { sounderDriver } from './sounder.js';

type Drivers<Types extends Part['type'], Driver> = {
  readonly [Type in Types]: (part: PartOf<Type>, rig: Rig) => Driver;
};

const DISPLAYS: Drivers<DisplayPart['type'], DisplayDriver> = {
  backpack: backpackDriver,
  'lcd-pins': lcdPinsDriver,
  'rgb-lcd': rgbLcdDriver,
};

const INPUTS: Drivers<InputPart['type'], InputDriver> = {
  'button-pins': buttonPinsDriver,
  ladder: ladderDriver,
  'expander-buttons': expanderButtonsDriver,
  joystick: joystickDriver,
};

const EXTRAS: Drivers<ExtraPart['type'], ExtraDriver> = {
  leds: ledsDriver,
  buzzer: sounderDriver,
  piezo: sounderDriver,
};

function drive<Types extends Part['type'], Type extends Types, Driver>(
  drivers: Drivers<Types, Driver>,
  part: PartOf<Type>,
  rig: Rig,
): Driver {
  return drivers[part.type](part, rig);
}

/** The display is to be found first: it may set up a chip that the input shares. */
export function driversOf(rig: Rig): {
  display: DisplayDriver;
  input: InputDriver;
  extras: ExtraDriver[];
} {
  return {
    display: drive(DISPLAYS, rig.display, rig),
    input: drive(INPUTS, rig.input, rig),
    extras: rig.extras.map((extra) => drive(EXTRAS, extra, rig)),
  };
}
