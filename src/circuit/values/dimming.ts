import { amount } from './amount.js';

const TOP_STEP = 15;

/** The sixteen steps of a display's brightness, on Johnny-Five's scale. It matches within a step. */
export const dimming = () => amount('%', 0, 100, { tolerance: 6.5 });

export function percentAtStep(step: number): number {
  return Math.round((100 * step) / TOP_STEP);
}
