import type { LcdOnPins } from '../../circuit/rig/fittings/lcd-pins.js';
import type { PartModel, Surroundings } from './model.js';

export function lcdPinsModel(
  { uno, lcd }: Surroundings,
  { rs, e, data, backlightPin }: LcdOnPins,
): PartModel {
  const isHigh = (pin: number) => uno.drive(pin) === 'high';
  return {
    settle() {
      const nibble = data.reduce<number>((sum, pin, bit) => sum | (+isHigh(pin) << bit), 0);
      lcd.setPins({ rs: isHigh(rs), rw: false, e: isHigh(e), nibble });
    },
    backlight: () =>
      backlightPin !== undefined && uno.drive(backlightPin) === 'low' ? null : 'plain',
  };
}
