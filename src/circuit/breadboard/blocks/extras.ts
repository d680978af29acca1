// The LEDs and the sounder, which go wherever there is room.
import type { Part } from '../../circuit.js';
import type { Block, Draft } from '../draft.js';
import type { Hole } from '../holes.js';
import { RESISTOR_NOTE, resistorSeat, seat } from './seat.js';

/** From left to right. */
const LED_ORDER = ['left', 'up', 'down', 'right', 'select'].map((button) => `${button}-led`);
const LED_SPACING = 3;
/** A kit's buzzer is 12 mm across, with its legs 7.6 mm apart. */
const SOUNDER = { span: 3, reachX: 0.9, reachY: 2.4 };
const OTHER_SPAN =
  "If its legs are not three holes apart, move its - leg along the row, and that leg's wire with it.";

function ledAt({ id, label = id, options }: Part, column: number): Draft {
  const legs = [
    ['A', `a${column}`],
    ['C', `a${column + 1}`],
  ] as const;
  return [
    {
      stage: 'leds',
      title: `Push in the ${label} and its resistor`,
      note: `This LED is ${String(options?.color)}. Its long leg goes on the left: the other way round, it stays dark.`,
      seats: [seat(id, legs, 0.7, 1.2), resistorSeat(`${id}-resistor`, `i${column}`, `e${column}`)],
    },
    {
      stage: 'leds',
      title: `Wire the ${label}`,
      leads: [
        { serves: `${id}-resistor:1`, from: `j${column}` },
        { serves: `${id}:C`, from: `e${column + 1}` },
      ],
    },
  ];
}

export function ledsBlock(parts: readonly Part[], columns: readonly number[]): Block {
  const leds = LED_ORDER.flatMap((id) => parts.filter((part) => part.id === id));
  return {
    name: 'the LEDs',
    ways: columns.map((first) => leds.flatMap((led, at) => ledAt(led, first + at * LED_SPACING))),
  };
}

interface SounderPlace {
  readonly plus: Hole;
  readonly minus: Hole;
  readonly signal: Hole;
  readonly ground: Hole;
  readonly resistor?: readonly [fed: Hole, other: Hole];
}

function sounderAt(name: string, { plus, minus, signal, ground, resistor }: SounderPlace): Draft {
  const legs = [
    ['+', plus],
    ['-', minus],
  ] as const;
  const stage = 'sounder';
  return [
    {
      stage,
      title: `Push in the ${name}`,
      note: `Its + leg is marked on top, or is the longer one. ${OTHER_SPAN}`,
      seats: [seat('sounder', legs, SOUNDER.reachX, SOUNDER.reachY)],
    },
    ...(resistor ? [resistor] : []).map((holes) => ({
      stage: 'sounder' as const,
      title: `Push in the ${name}'s resistor`,
      note: RESISTOR_NOTE,
      seats: [resistorSeat('sounder-resistor', ...holes)],
    })),
    {
      stage,
      title: `Wire the ${name}`,
      leads: [
        { serves: resistor ? 'sounder-resistor:1' : 'sounder:+', from: signal },
        { serves: 'sounder:-', from: ground },
      ],
    },
  ];
}

function sounderPlaces(type: string, left: number): SounderPlace[] {
  const right = left + SOUNDER.span;
  const above = { minus: `g${left}`, plus: `g${right}`, ground: `j${left}` } as const;
  if (type === 'buzzer') return [{ ...above, signal: `j${right}` }];
  return [
    {
      minus: `b${left}`,
      plus: `b${right}`,
      ground: `e${left}`,
      resistor: [`i${right}`, `e${right}`],
      signal: `j${right}`,
    },
    ...[right + 6, right + 4].map((fed) => ({
      ...above,
      resistor: [`j${fed}`, `j${right}`] as const,
      signal: `h${fed}` as const,
    })),
  ];
}

export function sounderBlock({ type }: Part, columns: readonly number[]): Block {
  const places = columns.flatMap((column) => sounderPlaces(type, column));
  return { name: `the ${type}`, ways: places.map((place) => sounderAt(type, place)) };
}
