import * as z from 'zod/mini';
import { BUTTONS } from '../../hardware/buttons.js';
import type { SequenceMove } from './rules/round.js';

/** How every sequence game's moves are stored and worded. */
export const SEQUENCE_MOVES = {
  move: z.enum([...BUTTONS, 'reshow']),
  describeMove: (move: SequenceMove) => move.toUpperCase(),
};
