import type { Clarity } from '../../terminal/pictures/clarity.js';

/** Fairness is measured with these figures: a change here means measuring it again. */
export function matchClarity(level: number): Clarity {
  const steps = level - 1;
  return { blur: 0.003 * steps, paleness: 0.035 * steps, camouflage: 0.07 * steps };
}
