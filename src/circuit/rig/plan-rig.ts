import { chooseRig } from './choose-rig.js';
import type { Sounder } from './fittings/sounder.js';
import { FIRST_ANALOG_PIN, LED_PIN, PIN_COUNT, PWM_PINS } from '../../hardware/pins.js';
import { freePins, namedRig, withFitting, type Rig, type RigName } from './rig.js';

/** What else is in the box, beside a named rig's own parts. */
export interface Box {
  readonly joystick?: boolean;
  readonly leds?: 0 | 4 | 5;
  readonly sounder?: Sounder['type'];
}

/** Finds pins for it all. */
export function planRig(name: RigName, { joystick, leds, sounder }: Box): Rig {
  let rig = namedRig(name);
  // D13 comes last, as the bootloader blinks it. The analog pins lie side by side, apart from the LCD's.
  const spare = () => freePins(rig).sort((a, b) => preference(a) - preference(b));
  if (joystick) {
    const [x = 0, y = 0, next = 0] = spare();
    const contact = rig.input.type === 'button-pins' ? rig.input.pins.up : next;
    rig = withFitting(rig, { type: 'joystick', x, y, switch: contact, flip: 'none' });
  }
  const { input } = rig;
  if (
    sounder === 'piezo' &&
    input.type === 'button-pins' &&
    !spare().some((pin) => PWM_PINS.includes(pin))
  ) {
    // The kits' wiring takes every pin that has PWM, and SELECT is on one of them.
    const select = spare().findLast((pin) => pin !== LED_PIN) ?? 0;
    rig = withFitting(rig, { ...input, pins: { ...input.pins, select } });
  }
  if (sounder === 'piezo')
    rig = withFitting(rig, {
      type: 'piezo',
      pin: spare().find((pin) => PWM_PINS.includes(pin)) ?? 0,
    });
  if (leds) rig = withFitting(rig, { type: 'leds', pins: spare().slice(0, leds) });
  if (sounder === 'buzzer') rig = withFitting(rig, { type: 'buzzer', pin: spare()[0] ?? 0 });
  return chooseRig({}, rig);
}

function preference(pin: number): number {
  if (pin === LED_PIN) return PIN_COUNT;
  return pin >= FIRST_ANALOG_PIN ? pin - PIN_COUNT : pin;
}
