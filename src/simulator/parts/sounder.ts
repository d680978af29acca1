import type { Sounder } from '../../circuit/rig/fittings/sounder.js';
import type { PartModel, Surroundings } from './model.js';

/** Longer than half a period of the slowest PWM. */
const QUIET_AFTER_US = 2500;

export function buzzerModel({ uno, onOutput }: Surroundings, { pin }: Sounder): PartModel {
  return { settle: () => onOutput('sounder', uno.drive(pin) === 'high') };
}

/** It sounds while its pin keeps changing. A steady level is only a click. */
export function piezoModel({ uno, onOutput }: Surroundings, { pin }: Sounder): PartModel {
  let [wasHigh, edgeAt] = [false, -Infinity];
  return {
    settle() {
      if (wasHigh === (uno.drive(pin) === 'high')) return;
      if (uno.now - edgeAt < QUIET_AFTER_US) onOutput('sounder', true);
      wasHigh = !wasHigh;
      const at = (edgeAt = uno.now);
      uno.timeline.add(at + QUIET_AFTER_US, () => edgeAt === at && onOutput('sounder', false));
    },
  };
}
