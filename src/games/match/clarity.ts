import type { Clarity } from '../../terminal/pictures/clarity.js';

/** The fair sets are measured with these figures: a change here means deriving them again. */
export function matchClarity(level: number): Clarity {
  const steps = level - 1;
  return { blur: 0.007 * steps, paleness: 0.05 * steps, camouflage: 0.1 * steps };
}
