import { chooseRig } from '../../src/circuit/rig/choose-rig.js';
import { RigProblem } from '../../src/circuit/rig/fittings/kind.js';
import { RIG_NAMES, type Rig } from '../../src/circuit/rig/rig.js';
import { Random } from '../../src/engine/random.js';
import { ALL_PINS, FIRST_ANALOG_PIN, pinName, USB_PINS } from '../../src/hardware/pins.js';

/** Flags for any display, input and extras, on any pins. Many clash with a shield's own pins. */
function randomChoices(random: Random) {
  const free = ALL_PINS.filter((pin) => !USB_PINS.includes(pin));
  const take = (count: number, least = 0) =>
    Array.from({ length: count }, () => {
      const fit = free.filter((pin) => pin >= least);
      return pinName(free.splice(free.indexOf(fit[random.below(fit.length || 1)]), 1)[0] ?? 0);
    }).join();
  const rig = RIG_NAMES[random.below(RIG_NAMES.length)];
  const isShield = rig.endsWith('shield');
  const hasStick = random.below(3) === 0;
  return {
    rig,
    ...(hasStick && { joystick: `${take(2, FIRST_ANALOG_PIN)},${take(1)}` }),
    ...(!hasStick && !isShield && { pins: take(5) }),
    ...(!isShield && rig !== 'breadboard' && { lcdPins: take(6) }),
    ...(random.below(2) === 0 && { leds: take(4 + random.below(2)) }),
    ...[{}, { buzzer: take(1) }, { piezo: take(1) }][random.below(3)],
  };
}

/** The same rigs each time, with the flags that choose them. */
export function randomRigs(count: number): { rig: Rig; choices: object }[] {
  const [random, rigs] = [new Random(20), []];
  while (rigs.length < count) {
    const choices = randomChoices(random);
    try {
      rigs.push({ rig: chooseRig(choices), choices });
    } catch (error) {
      if (!(error instanceof RigProblem)) throw error;
    }
  }
  return rigs;
}
