// A layout as Wokwi's diagram.json. Holes keep their names. Wokwi has row a at the top, so the
// diagram is the guide's picture upside down, which suits its LCD, whose pins are along the bottom.
import { UsageError } from '../../errors/failure.js';
import { MAX_READING } from '../../hardware/pins.js';
import { columnsOf, isHole, isRail, ROW_Y, splitHole, spotOf } from '../breadboard/holes.js';
import type { BoardSize, Hole, Spot } from '../breadboard/holes.js';
import { seatsOf, wiresOf, type Layout, type Point, type Seat } from '../breadboard/layout.js';
import { splitEnd, UNO, type Part } from '../circuit.js';
import { optionsOfPart } from '../kinds.js';
import type { Values } from '../values/quantity.js';
import { WOKWI_UNO } from './wokwi-parts.js';

const BOARD = 'bb1';
/** In pixels. */
const PITCH = 9.6;
const HOLE_A1 = { x: 26, y: 51 };
const UNO_CORNER = { left: 0, top: 260 };
const MODULE_CORNERS: Readonly<Partial<Record<string, object>>> = {
  lcd: { left: 360, top: 400 },
  stick: { left: 360, top: 230 },
};

interface Twin {
  readonly type: string;
  readonly attrs?: (values: Values) => Record<string, string>;
  /** Wokwi's names for a leg, one for each hole that it is in, from row j down to row a. */
  readonly legs?: Readonly<Record<string, readonly string[]>>;
  /** The spot in its picture that is midway between its first leg and its last. */
  readonly middle?: Spot;
  /** In degrees, from the way that leads from its first leg to its last. */
  readonly rotate?: (span: Spot) => number;
}

const sounder = (attrs: Record<string, string>): Twin => ({
  type: 'wokwi-buzzer',
  attrs: () => attrs,
  legs: { '-': ['1'], '+': ['2'] },
  middle: { x: 32, y: 84 },
});

const TWINS: Readonly<Partial<Record<string, Twin>>> = {
  lcd: { type: 'wokwi-lcd1602', middle: { x: 104, y: 131 } },
  'lcd-backpack': {
    type: 'wokwi-lcd1602',
    attrs: ({ address }) => ({ pins: 'i2c', i2cAddress: `0x${Number(address).toString(16)}` }),
  },
  potentiometer: {
    type: 'wokwi-potentiometer',
    attrs: ({ position }) => ({
      value: String(Math.round((Number(position) / 100) * MAX_READING)),
    }),
    middle: { x: 39, y: 68.5 },
  },
  resistor: {
    type: 'wokwi-resistor',
    attrs: ({ ohms }) => ({ value: String(Number(ohms)) }),
    middle: { x: 29.6, y: 5.65 },
    rotate: ({ x, y }) => (360 + Math.round((Math.atan2(y, x) * 180) / Math.PI)) % 360,
  },
  button: {
    type: 'wokwi-pushbutton-6mm',
    legs: { 1: ['1.l', '1.r'], 2: ['2.l', '2.r'] },
    middle: { x: 14, y: 11.3 },
    rotate: () => 270,
  },
  led: {
    type: 'wokwi-led',
    attrs: ({ color }) => ({ color: String(color), flip: '1' }),
    middle: { x: 20, y: 42 },
  },
  joystick: { type: 'wokwi-analog-joystick' },
  buzzer: sounder({ active: '1' }),
  piezo: sounder({}),
};

function twinOf({ type }: Part): Twin {
  const twin = TWINS[type];
  if (twin) return twin;
  throw new UsageError(
    `Wokwi has no ${type} part, so this rig has no diagram. A scenario can name the rig itself, under \`rig\`.`,
  );
}

function holeName(hole: Hole, size: BoardSize): string {
  const [row, column] = splitHole(hole);
  if (!isRail(row)) return `${BOARD}:${column}${row < 'f' ? 't' : 'b'}.${row}`;
  const rail = (row.startsWith('top') ? 'b' : 't') + (row.endsWith('+') ? 'p' : 'n');
  return `${BOARD}:${rail}.${columnsOf(size, row).indexOf(column) + 1}`;
}

function placeOf({ legs }: Seat, { middle = { x: 0, y: 0 }, rotate }: Twin) {
  const [first = middle, last = first] = [legs[0], legs.at(-1)].flatMap((leg) => {
    const { x, y } = spotOf(leg?.hole ?? 'a1');
    return { x: HOLE_A1.x + (x - 1) * PITCH, y: HOLE_A1.y + (ROW_Y.a - y) * PITCH };
  });
  const along = (axis: 'x' | 'y') =>
    Math.round(((first[axis] + last[axis]) / 2 - middle[axis]) * 10) / 10;
  return {
    left: along('x'),
    top: along('y'),
    rotate: rotate?.({ x: last.x - first.x, y: last.y - first.y }),
  };
}

/** Throws a UsageError for a shield, which Wokwi lacks. */
export function diagramOf(layout: Layout) {
  const { circuit, size } = layout;
  const seats = seatsOf(layout);
  const parts = circuit.parts.map((part) => {
    const [twin, seat] = [twinOf(part), seats.find(({ id }) => id === part.id)];
    const attrs = twin.attrs?.({ ...optionsOfPart(part), ...part.inputs }) ?? {};
    return {
      type: twin.type,
      id: part.id,
      ...(seat ? placeOf(seat, twin) : MODULE_CORNERS[part.id]),
      attrs,
    };
  });
  const nameOf = (point: Point) => {
    if (isHole(point)) return holeName(point, size ?? 'half');
    const [id, leg] = splitEnd(point);
    return id === UNO ? `${UNO}:${leg.replace(/^D/, '')}` : point;
  };
  const legsInHoles = circuit.parts.flatMap((part) => {
    const legs = seats.find(({ id }) => id === part.id)?.legs ?? [];
    return legs.map(({ leg, hole }, at) => {
      const earlier = legs.slice(0, at).filter((other) => other.leg === leg).length;
      return [
        `${part.id}:${twinOf(part).legs?.[leg]?.[earlier] ?? leg}`,
        nameOf(hole),
        '',
        ['$bb'],
      ];
    });
  });
  const type = size === 'full' ? 'wokwi-breadboard' : 'wokwi-breadboard-half';
  return {
    version: 1,
    author: 'memoruno wiring',
    editor: 'wokwi',
    parts: [
      ...(size ? [{ type, id: BOARD, left: 0, top: 0, attrs: {} }] : []),
      { type: WOKWI_UNO, id: UNO, ...UNO_CORNER, attrs: {} },
      ...parts,
    ],
    connections: [
      ...legsInHoles,
      ...wiresOf(layout).map(({ from, to, colour }) => [nameOf(from), nameOf(to), colour, []]),
    ],
  };
}
