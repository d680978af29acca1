import { definePart } from '../part.js';
import { amount } from '../values/amount.js';

export const resistor = definePart({
  about: 'A resistor from a pin to ground, as a pull-down. In a diagram it goes anywhere.',
  pins: { pin: '1' },
  legs: ['2'],
  ties: { 2: 'GND' },
  options: { ohms: amount('ohm', 0, 1e9, { initial: 10_000, about: 'such as 220 or 10k' }) },
  model: ({ options, join }) => ({ changed: () => join('1', '2', options.ohms) }),
});
