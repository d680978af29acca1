import { BUTTONS } from '../../hardware/buttons.js';
import type { ButtonPins } from '../../circuit/rig/fittings/button-pins.js';
import { LOOPBACK_PINS } from '../../hardware/pins.js';
import type { PartModel, Surroundings } from './model.js';

export function buttonPinsModel(
  { uno, closed, options }: Surroundings,
  { pins }: ButtonPins,
): PartModel {
  const { jumpers = [], pullDown = false } = options;
  return {
    settle() {
      for (const button of BUTTONS) {
        const net = [pins[button], ...(jumpers.includes(button) ? [LOOPBACK_PINS[button]] : [])];
        const drives = net.map((pin) => uno.drive(pin));
        const grounded = closed.has(button) !== pullDown || drives.includes('low');
        // With nothing pulling it either way, a wire keeps the level that it had.
        if (!grounded && !pullDown && drives.every((drive) => drive === 'floating')) continue;
        for (const pin of net) uno.setInput(pin, !grounded);
      }
    },
  };
}
