import { KEYPAD_SHIELD, LADDER_IDLE } from '../../hardware/pin-map.js';
import type { KeypadShieldRig } from '../../hardware/rig.js';
import type { Circuit, Parts } from './circuit.js';

const VOLTS_PER_STEP = 5 / 1024;

export function keypadShield({ uno, lcd, closed }: Parts, { ladder }: KeypadShieldRig): Circuit {
  const { lcd: lines, analogChannel, backlightPin } = KEYPAD_SHIELD;
  const isHigh = (pin: number) => uno.drive(pin) === 'high';
  return {
    settle() {
      const nibble = lines.data.reduce<number>((sum, pin, bit) => sum | (+isHigh(pin) << bit), 0);
      lcd.setPins({ rs: isHigh(lines.rs), rw: false, e: isHigh(lines.e), nibble });
      // Of two keys, the one nearer to ground shorts out the other.
      const reading = Math.min(LADDER_IDLE, ...Array.from(closed, (button) => ladder[button]));
      uno.setVolts(analogChannel, (reading + 0.5) * VOLTS_PER_STEP);
    },
    backlight: () => (uno.drive(backlightPin) === 'low' ? null : 'plain'),
  };
}
