import { definePart } from '../part.js';
import { flag } from '../values/words.js';

export const pir = definePart({
  about: 'A motion sensor such as the HC-SR501. Its output is high for as long as `motion` is set.',
  pins: { pin: 'OUT' },
  power: ['VCC', 'GND'],
  inputs: { motion: flag(['motion', 'moving'], ['still', 'none']) },
  keys: ['motion'],
  model: ({ legs, inputs }) => ({ changed: () => legs.OUT.drive(inputs.motion) }),
});
