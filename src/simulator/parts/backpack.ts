import { nibbleToPort } from '../../hardware/lcd/lines.js';
import { BACKPACKS } from '../../hardware/backpacks.js';
import { type Backpack } from '../../circuit/rig/fittings/backpack.js';
import { Pcf8574 } from '../devices/pcf8574.js';
import { lcdPinsAt, type PartModel, type Surroundings } from './model.js';

export function backpackModel(
  { uno, lcd, options, onChange }: Surroundings,
  { address = 0x27, backpack = 'common' }: Backpack,
): PartModel {
  const lines = BACKPACKS[backpack];
  const expander: Pcf8574 = new Pcf8574(
    address,
    () => {
      const levels = lcdPinsAt(lines, expander.port);
      lcd.setPins({ ...levels, rw: levels.rw && !options.writeOnly });
      onChange();
    },
    () => nibbleToPort(lines, ~(lcd.output ?? 0x0f)),
  );
  uno.i2c.device = expander;
  return {
    backlight: () => (((expander.port >> lines.backlight) & 1) === lines.litWhen ? 'plain' : null),
  };
}
