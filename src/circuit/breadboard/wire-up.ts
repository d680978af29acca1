// Gives each wire of a draft its far end, and feeds each rail just before it is first needed.
import { GND, netAt, pinEnd, pinOfLeg, SUPPLY, type Circuit, type End } from '../circuit.js';
import type { Draft, DraftStep, Lead } from './draft.js';
import { columnsOf, covers, isHole, RAIL_BREAK, splitHole, spotOf, stripOf } from './holes.js';
import type { BoardSize, Hole, RailRow } from './holes.js';
import type { Point, StageId, Wire } from './layout.js';

export type WiredStep = Omit<DraftStep, 'leads'> & { readonly wires: readonly Wire[] };

export const SIGNAL_COLOURS = ['orange', 'green', 'blue', 'yellow', 'purple'];
const colourOf = (supply: End) => (supply === GND ? 'black' : 'red');
/** Where the top rails are fed: clear of the wires to the buttons and the LCD. */
const FEED_COLUMNS = { ground: 11, supply: 2 };
const BRIDGE_REACH = 3;

const FEEDS = {
  uno: {
    title: 'Bring power to the rails',
    note: 'The rails are the long rows along the edges. Minus has a blue line, and plus a red one. Go by those lines, as their order varies. Any hole along a rail will do, but on a full board stay in its left half.',
  },
  link: {
    title: 'Join the bottom rail to the top one',
    note: 'The two edges of a breadboard are not connected inside it.',
  },
  bridge: {
    title: 'Bridge the middle of the rail',
    note: 'On some full boards each rail is in two pieces, with a break in its coloured line. This wire does no harm on the others.',
  },
};

export function wireUp(draft: Draft, circuit: Circuit, size: BoardSize): WiredStep[] {
  const bodies = draft.flatMap(({ seats = [] }) => seats.map(({ body }) => body));
  const supplyOf = (leg: End) => [GND, SUPPLY].find((end) => netAt(circuit, leg).includes(end));
  const leads = draft.flatMap((step) => step.leads ?? []);
  // Modules use the Uno's own sockets while those last. It has one 5V, and GND.1 is for the rail.
  const isSupplyShared = leads.filter(({ serves }) => supplyOf(serves) === SUPPLY).length > 1;
  const grounds: End[] = ['uno:GND.3', 'uno:GND.2'];
  const [taken, fed] = [new Set<Hole>(), new Set<string>()];
  const steps: WiredStep[] = [];
  let signals = 0;

  const take = (rail: RailRow, near: number): Hole => {
    const [hole] = columnsOf(size, rail)
      .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
      .map((column) => `${rail}${column}` as const)
      .filter((each) => !taken.has(each) && !bodies.some((body) => covers(body, spotOf(each))));
    if (!hole) throw new RangeError(`The ${rail} rail is full.`);
    taken.add(hole);
    return hole;
  };

  const feed = (rail: RailRow, column: number, stage: StageId) => {
    const strip = stripOf(`${rail}${column}`);
    if (fed.has(strip)) return;
    fed.add(strip);
    const serves = rail.endsWith('-') ? GND : SUPPLY;
    const add = (kind: keyof typeof FEEDS, from: Hole, to: Point) => {
      const last = steps.at(-1);
      const earlier = last?.title === FEEDS[kind].title ? (steps.pop()?.wires ?? []) : [];
      const wire = { from, to, serves, colour: colourOf(serves) };
      steps.push({ stage, ...FEEDS[kind], wires: [...earlier, wire] });
    };
    if (column >= RAIL_BREAK) {
      feed(rail, 1, stage);
      add('bridge', take(rail, RAIL_BREAK + BRIDGE_REACH), take(rail, RAIL_BREAK - BRIDGE_REACH));
    } else if (rail.startsWith('bottom')) {
      const top = serves === GND ? 'top-' : 'top+';
      feed(top, 1, stage);
      add('link', take(rail, 1), take(top, 1));
    } else if (serves === GND) add('uno', take(rail, FEED_COLUMNS.ground), 'uno:GND.1');
    else add('uno', take(rail, FEED_COLUMNS.supply), SUPPLY);
  };

  const farEnd = ({ serves, from, rails = 'top' }: Lead, stage: StageId): Point => {
    const supply = supplyOf(serves);
    if (!supply) return pinEnd(pinOfLeg(circuit, serves) ?? NaN);
    const socket = supply === GND ? () => grounds.pop() : () => !isSupplyShared && SUPPLY;
    const direct = !isHole(from) && socket();
    if (direct) return direct;
    const rail = `${rails}${supply === GND ? '-' : '+'}` as const;
    const column = isHole(from) ? splitHole(from)[1] : 1;
    feed(rail, column, stage);
    const hole = take(rail, column);
    feed(rail, splitHole(hole)[1], stage);
    return hole;
  };

  for (const step of draft) {
    const { leads = [], ...rest } = step;
    const wires = leads.map((lead) => {
      const { serves, from, to = farEnd(lead, step.stage) } = lead;
      const supply = supplyOf(serves);
      const colour = supply ? colourOf(supply) : SIGNAL_COLOURS[signals++ % SIGNAL_COLOURS.length];
      return { from, to, serves, colour: colour ?? '' };
    });
    steps.push({ ...rest, wires });
  }
  return steps;
}
