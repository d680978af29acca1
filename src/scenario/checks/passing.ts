import { atOnce, lasts, type Check } from './check.js';

/** Several frames of one of Johnny-Five's animations, and several periods of a servo. */
const REST_MS = 100;

/**
 * A fade or a sweep goes through every value on its way. So a value counts only if it stays, or if
 * the movement turns back there. `amounts` gives what is measured, with NaN for what cannot move.
 */
export function unlessInPassing(check: Check, amounts: () => readonly number[]): Check {
  let before: readonly number[] = [];
  let [within, outside] = [before, before];
  let held = false;
  const wentThrough = (amount: number, index: number) =>
    ((before[index] ?? NaN) - amount) * ((outside[index] ?? NaN) - amount) < 0;
  const moved = (amount: number, index: number) => amount !== outside[index] && !isNaN(amount);
  return {
    ...check,
    holds() {
      const holds = check.holds();
      if (holds && !held) before = outside;
      if (holds) within = amounts();
      else outside = amounts();
      return (held = holds);
    },
    proof(done, clock) {
      const proof = within.every(isNaN) ? check.proof : lasts(REST_MS);
      return (proof ?? atOnce)(done, clock);
    },
    wasReached: () => within.some(moved) && !within.some(wentThrough),
  };
}
