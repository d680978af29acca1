import { definePart, SUPPLY_VOLTS, type Legs, type Model, type Surroundings } from '../part.js';
import { choice, key, name, yesOrNo } from '../values/words.js';

const RESISTOR_OHMS = 10_000;
/** Far weaker than a pin's pull-up, which can therefore still be told. */
const FEELER_OHMS = 1_000_000;
/** Johnny-Five makes a pin an input, and then at once turns its pull-up on. */
const ASKING_FOR_PULL_UP_US = 5000;

/** How a contact on one pin is wired. `contact` is the bare part, whose legs lead where they may. */
export const CONTACT_OPTIONS = {
  to: choice(['auto', 'ground', '5V', 'contact'], { gnd: 'ground', vcc: '5V' }),
  isPullup: yesOrNo(),
  resistor: yesOrNo(),
};
type Wiring = { readonly to: string; readonly isPullup: boolean; readonly resistor: boolean };

export function contactTies({ to, isPullup }: Wiring): Legs<'2'> {
  return { ties: { 2: to === '5V' && !isPullup ? '5V' : 'GND' } };
}

export function contactModel(
  { legs, options, join, now }: Surroundings<'1' | '2', Wiring, unknown, unknown>,
  isClosed: () => boolean,
): Model {
  const [first, { isPullup, resistor }] = [legs[1], options];
  let [isTo5V, plainSinceUs] = [false, Infinity];
  const wireAsExpected = () => {
    // A write to any pin of the port turns on the pull-up of an input that reads high. That is
    // no wish for a button to ground.
    isTo5V ||= isClosed() && now() - plainSinceUs > ASKING_FOR_PULL_UP_US;
    plainSinceUs = first.isPlainInput ? Math.min(plainSinceUs, now()) : Infinity;
    const toGround = first.restsHigh && !isTo5V;
    join('1', '2', isClosed() && toGround ? 0 : Infinity);
    if (isClosed() && !toGround) first.give(SUPPLY_VOLTS, 0);
    else first.give(0, isTo5V ? RESISTOR_OHMS : FEELER_OHMS);
  };
  return {
    changed() {
      if (options.to === 'auto' && !isPullup) return wireAsExpected();
      if (options.to === '5V' && !isPullup) first.give(0, RESISTOR_OHMS);
      else if (resistor) first.give(SUPPLY_VOLTS, RESISTOR_OHMS);
      join('1', '2', isClosed() ? 0 : Infinity);
    },
  };
}

export const button = definePart({
  about:
    'A push button. `to: ground` (or `isPullup: true`) needs the pull-up of its pin unless it has `resistor: true`, and `to: 5V` comes with a pull-down resistor. With neither it is wired as the program expects.',
  pins: { pin: '1' },
  legs: ['2'],
  legsFor: contactTies,
  options: { ...CONTACT_OPTIONS, color: name('the colour of its cap, for the picture', 'red') },
  inputs: { pressed: key() },
  keys: ['pressed'],
  model: (around) => contactModel(around, () => around.inputs.pressed),
});
