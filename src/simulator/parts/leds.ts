import { ledsOf, type Leds } from '../../circuit/rig/fittings/leds.js';
import type { PartModel, Surroundings } from './model.js';

export function ledsModel({ uno, onOutput }: Surroundings, part: Leds): PartModel {
  const leds = ledsOf(part);
  return {
    settle() {
      for (const { button, pin } of leds) onOutput(button, uno.drive(pin) === 'high');
    },
  };
}
