import { askToChoose } from '../../command/questions.js';
import { planRig, type Box } from '../../circuit/rig/plan-rig.js';
import { namedRig, type Rig, type RigName } from '../../circuit/rig/rig.js';

const KITS: [string, RigName][] = [
  ['An Elegoo kit: a bare LCD, with a row of 16 pins', 'elegoo'],
  ['The Arduino Starter Kit: a bare LCD, with a row of 16 pins', 'starter-kit'],
  ['An LCD with a backpack: a small board behind it, with 4 pins', 'breadboard'],
  ['The LCD keypad shield, which presses onto the Uno', 'keypad-shield'],
  ['The Adafruit RGB shield, which presses onto the Uno', 'rgb-shield'],
];

/** Asks what is in the box, and finds pins for it. */
export async function askForRig(signal: AbortSignal): Promise<Rig> {
  const name = await askToChoose(
    'What is in your box? For another kit with a bare LCD, choose 1.',
    KITS,
    signal,
  );
  const joystick =
    namedRig(name).input.type === 'button-pins' &&
    (await askToChoose(
      'What will you play with?',
      [
        ['Five push buttons', false],
        ['A joystick', true],
      ],
      signal,
    ));
  const leds = await askToChoose<Box['leds']>(
    'Lights? Each LED needs a 220 Ω resistor.',
    [
      ['None', 0],
      ['Four LEDs, one for each arrow', 4],
      ['Five LEDs, with one for SELECT', 5],
    ],
    signal,
  );
  const sounder = await askToChoose<Box['sounder']>(
    'Sound?',
    [
      ['None', undefined],
      ['An active buzzer: sealed underneath, often with a sticker on top', 'buzzer'],
      ['A piezo, or a passive buzzer whose green board shows underneath', 'piezo'],
    ],
    signal,
  );
  return planRig(name, { joystick, leds, sounder });
}
