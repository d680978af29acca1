import { addressName } from '../hardware/pins.js';
import type { Part } from './circuit.js';
import { addressesOf } from './kinds.js';
import { CircuitProblem } from './problem.js';

export const MOST_PARTS = 500;

/** Refuses two chips at one I2C address. */
export function checkAddresses(
  parts: readonly Part[],
  pathOf: (part: Part) => (string | number)[],
): void {
  const taken = new Map<number, string>();
  for (const part of parts) {
    for (const address of addressesOf(part)) {
      const other = taken.get(address);
      if (other !== undefined)
        throw new CircuitProblem(
          `${other} and ${part.id} are both at the I2C address ${addressName(address)}. Give one of them another address.`,
          pathOf(part),
        );
      taken.set(address, part.id);
    }
  }
}
