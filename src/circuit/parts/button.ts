import { definePart, SUPPLY_VOLTS, type Leg, type Legs, type Model } from '../part.js';
import { choice, key, name, yesOrNo } from '../values/words.js';

const RESISTOR_OHMS = 10_000;
/** Far weaker than a pin's pull-up, which can therefore still be told. */
const FEELER_OHMS = 1_000_000;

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
  first: Leg,
  { to, isPullup, resistor }: Wiring,
  isClosed: () => boolean,
  join: (a: '1', b: '2', ohms: number) => void,
): Model {
  return {
    changed() {
      if (to !== 'auto' || isPullup) {
        if (to === '5V' && !isPullup) first.give(0, RESISTOR_OHMS);
        else if (resistor) first.give(SUPPLY_VOLTS, RESISTOR_OHMS);
        return join('1', '2', isClosed() ? 0 : Infinity);
      }
      const toGround = first.restsHigh;
      join('1', '2', isClosed() && toGround ? 0 : Infinity);
      if (isClosed() && !toGround) first.give(SUPPLY_VOLTS, 0);
      else first.give(0, FEELER_OHMS);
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
  model: ({ legs, options, inputs, join }) =>
    contactModel(legs[1], options, () => inputs.pressed, join),
});
