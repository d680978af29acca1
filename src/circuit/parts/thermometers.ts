import { definePart } from '../part.js';
import { amount } from '../values/amount.js';

const VOLTS_PER_DEGREE = 0.01;

function thermometer(about: string, voltsAtZero: number, min: number, max: number) {
  return definePart({
    about,
    pins: { pin: 'OUT' },
    analog: {},
    power: ['VCC', 'GND'],
    inputs: { temperature: amount('C', min, max, { initial: 22 }) },
    model: ({ legs, inputs }) => ({
      changed: () => legs.OUT.give(voltsAtZero + VOLTS_PER_DEGREE * inputs.temperature),
    }),
  });
}

export const tmp36 = thermometer(
  'A thermometer that gives 0.5 V at 0 °C, and 10 mV a degree. The Uno reads it in steps of half a degree.',
  0.5,
  -40,
  125,
);
export const lm35 = thermometer(
  'A thermometer that gives 10 mV a degree. On one supply it cannot go below 0 °C.',
  0,
  0,
  150,
);
