import { perButton } from '../../hardware/buttons.js';
import { kindOf, type Fitting } from './fittings/table.js';
import { claimsOf, freePins, withFitting, type Rig } from './rig.js';

/**
 * The rig with a part where it was found. A socket holds one wire, so a button whose pin the part
 * has taken is most likely on a pin that the part has left.
 */
export function rewired(rig: Rig, found: Fitting): Rig {
  const moved = withFitting(rig, found);
  const { input } = moved;
  if (input.type !== 'button-pins' || input === found) return moved;
  const taken = kindOf(found)
    .claims(found)
    .map(({ pin }) => pin);
  const left = freePins(moved).filter((pin) => claimsOf(rig).some((claim) => claim.pin === pin));
  const pins = perButton((button) => {
    const pin = input.pins[button];
    return taken.includes(pin) ? (left.shift() ?? pin) : pin;
  });
  return withFitting(moved, { ...input, pins });
}
