import { CLEAR, type Clarity } from '../../terminal/pictures/clarity.js';
import type { MatchView } from './rules/types.js';

/** Fairness is measured with these figures: a change here means measuring it again. */
export function matchClarity(level: number): Clarity {
  const steps = level - 1;
  return { blur: 0.003 * steps, paleness: 0.035 * steps, camouflage: 0.07 * steps };
}

/** Gentle steps and lessons stay clear. */
export function clarityOf({ level, gentle, lesson }: MatchView): Clarity {
  return gentle || lesson ? CLEAR : matchClarity(level);
}
