import { MAX_READING } from '../../hardware/pins.js';
import { definePart, SUPPLY_VOLTS } from '../part.js';
import { amount } from '../values/amount.js';

const OHMS = 10_000;
/** The wiper's own, so that an end of the track is no bare contact. */
const WIPER_OHMS = 1;

/** How far along a track, also as the reading or the voltage that it gives there. */
export const trackPosition = (initial = 0) =>
  amount('%', 0, 100, {
    initial,
    about: `0% to 100%, a reading from 0 to ${MAX_READING}, or a voltage`,
    also: {
      '': (reading) =>
        Number.isInteger(reading) ? (100 * (reading + 0.5)) / (MAX_READING + 1) : NaN,
      v: (volts) => (100 * volts) / SUPPLY_VOLTS,
    },
  });

export const potentiometer = definePart({
  about: 'A knob or a slider of 10 kΩ between ground and 5 V.',
  pins: { pin: 'SIG' },
  analog: {},
  legs: ['GND', 'VCC'],
  ties: { GND: 'GND', VCC: '5V' },
  optionalSupply: ['GND', 'VCC'],
  inputs: { position: trackPosition() },
  model: ({ inputs, join }) => ({
    changed() {
      const ohms = (OHMS * inputs.position) / 100;
      join('GND', 'SIG', Math.max(WIPER_OHMS, ohms));
      join('SIG', 'VCC', Math.max(WIPER_OHMS, OHMS - ohms));
    },
  }),
});
