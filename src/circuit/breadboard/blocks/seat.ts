import { boxAround, spotOf, type Hole } from '../holes.js';
import type { Seat } from '../layout.js';

/** A part whose body reaches this far beyond its legs, across the board and along its columns. */
export function seat(
  id: string,
  legs: readonly (readonly [leg: string, hole: Hole])[],
  reachX: number,
  reachY = reachX,
): Seat {
  const spots = legs.map(([, hole]) => spotOf(hole));
  return {
    id,
    legs: legs.map(([leg, hole]) => ({ leg, hole })),
    body: boxAround(spots, reachX, reachY),
  };
}

export function resistorSeat(id: string, fed: Hole, other: Hole): Seat {
  return seat(
    id,
    [
      ['1', fed],
      ['2', other],
    ],
    0.45,
  );
}

export const RESISTOR_NOTE = 'Bend its legs down. It can go either way round.';
