import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import { BACKPACKS, LOOPBACK_PINS, nibbleToPort, PIN_COUNT } from '../../hardware/pin-map.js';
import type { BreadboardRig } from '../../hardware/rig.js';
import { Pcf8574 } from '../parts/pcf8574.js';
import { lcdPinsAt, type Circuit, type Parts } from './circuit.js';

export interface BreadboardExtras {
  /** The buttons whose loopback jumper is fitted. */
  readonly jumpers?: readonly Button[];
  /** The LCD's RW is tied to ground, so it cannot be read. */
  readonly writeOnly?: boolean;
  /** The buttons go to 5 V and have pull-down resistors, as a plain `five.Button` expects. */
  readonly pullDown?: boolean;
}

export function breadboard(
  { uno, lcd, closed, onChange }: Parts,
  { pins, address = 0x27, backpack = 'common' }: BreadboardRig,
  { jumpers = [], writeOnly = false, pullDown = false }: BreadboardExtras,
): Circuit {
  const lines = BACKPACKS[backpack];
  const expander: Pcf8574 = new Pcf8574(
    address,
    () => {
      const levels = lcdPinsAt(lines, expander.port);
      lcd.setPins({ ...levels, rw: levels.rw && !writeOnly });
      onChange();
    },
    () => nibbleToPort(lines, ~(lcd.output ?? 0x0f)),
  );
  uno.i2c.device = expander;

  return {
    settle() {
      for (let pin = 0; pin < PIN_COUNT; pin++) {
        if (uno.drive(pin) === 'pull-up') uno.setInput(pin, true);
      }
      for (const button of BUTTONS) {
        const net = [pins[button], ...(jumpers.includes(button) ? [LOOPBACK_PINS[button]] : [])];
        const drives = net.map((pin) => uno.drive(pin));
        const grounded = closed.has(button) !== pullDown || drives.includes('low');
        // With nothing pulling it either way, a wire keeps the level that it had.
        if (!grounded && !pullDown && drives.every((drive) => drive === 'floating')) continue;
        for (const pin of net) uno.setInput(pin, !grounded);
      }
    },
    backlight: () => (((expander.port >> lines.backlight) & 1) === lines.litWhen ? 'plain' : null),
  };
}
