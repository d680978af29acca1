import { LADDER_CHANNEL, LADDER_IDLE } from '../../hardware/ladders.js';
import { type Ladder } from '../../circuit/rig/fittings/ladder.js';
import { voltsOf, type PartModel, type Surroundings } from './model.js';

export function ladderModel({ uno, closed }: Surroundings, { readings }: Ladder): PartModel {
  return {
    settle() {
      // Of two keys, the one nearer to ground shorts out the other.
      const reading = Math.min(LADDER_IDLE, ...Array.from(closed, (button) => readings[button]));
      uno.setVolts(LADDER_CHANNEL, voltsOf(reading));
    },
  };
}
