// A layout before its wires have their far ends, and the check that it can be built.
import { netAt, type Circuit, type End } from '../circuit.js';
import { COLUMNS, covers, isHole, overlap, spotOf, stripOf } from './holes.js';
import type { BoardSize, Hole } from './holes.js';
import type { Point, Seat, StageId } from './layout.js';

/** A wire from a leg's strip. With no `to`, it goes to the rail or the pin that the leg's net has. */
export interface Lead {
  readonly serves: End;
  readonly from: Point;
  readonly to?: Hole;
  readonly rails?: 'top' | 'bottom';
}

export interface DraftStep {
  readonly stage: StageId;
  readonly title: string;
  readonly note?: string;
  /** Parts that come in without a seat. */
  readonly parts?: readonly string[];
  readonly seats?: readonly Seat[];
  readonly leads?: readonly Lead[];
}

export type Draft = readonly DraftStep[];

/** Parts that go on the board together, and the ways to place them, the best first. */
export interface Block {
  /** As in "the LEDs". */
  readonly name: string;
  readonly ways: readonly Draft[];
}

/** A module's pin takes a wire directly. */
export function leadFrom(pin: End): Lead {
  return { serves: pin, from: pin };
}

/** Whether every hole exists, is in the open and holds one thing, and no strip joins two nets. */
export function canBeBuilt(draft: Draft, circuit: Circuit, size: BoardSize): boolean {
  const seats = draft.flatMap((step) => step.seats ?? []);
  const uses = [
    ...seats.flatMap((seat) =>
      seat.legs.map(({ leg, hole }) => ({ hole, end: `${seat.id}:${leg}` as const, seat })),
    ),
    ...draft
      .flatMap((step) => step.leads ?? [])
      .flatMap(({ serves, from, to }) =>
        [from, to ?? ''].filter(isHole).map((hole) => ({ hole, end: serves, seat: undefined })),
      ),
  ];
  const netOnStrip = new Map<string, End | undefined>();
  return (
    new Set(uses.map(({ hole }) => hole)).size === uses.length &&
    seats.every((a, at) => seats.slice(0, at).every((b) => !overlap(a.body, b.body))) &&
    uses.every(({ hole, end, seat }) => {
      const [spot, strip, [net]] = [spotOf(hole), stripOf(hole), netAt(circuit, end)];
      if (!netOnStrip.has(strip)) netOnStrip.set(strip, net);
      return (
        spot.x <= COLUMNS[size] &&
        netOnStrip.get(strip) === net &&
        seats.every((other) => other === seat || !covers(other.body, spot))
      );
    })
  );
}
