import { definePart } from '../part.js';
import { choice, flag } from '../values/words.js';

export const relay = definePart({
  about:
    "A relay module. It is on, or closed, while its load has current: on the NO contact while the pin is high, and with `contact: NC` (Johnny-Five's `type`) while it is low. `trigger: low` is a module whose coil a low pin pulls in.",
  pins: { pin: 'IN' },
  power: ['VCC', 'GND'],
  legs: ['COM', 'NO', 'NC'],
  options: { contact: choice(['NO', 'NC']), trigger: choice(['high', 'low']) },
  readings: { on: flag(['on', 'closed'], ['off', 'open']) },
  model({ legs, options, show, join }) {
    const pullIn = (isPulledIn: boolean) => {
      join('COM', 'NO', isPulledIn ? 0 : Infinity);
      join('COM', 'NC', isPulledIn ? Infinity : 0);
      show({ on: isPulledIn === (options.contact === 'NO') });
    };
    pullIn(false);
    return {
      changed: () =>
        pullIn(legs.IN.ohms < Infinity && legs.IN.high === (options.trigger === 'high')),
    };
  },
});
