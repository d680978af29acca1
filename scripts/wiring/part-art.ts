// Each part as it is drawn beside the Uno, with the points at which its wires arrive.
import { WIRING_ORDER, type PerButton } from '../../src/hardware/buttons.js';
import type { ButtonPins } from '../../src/circuit/rig/fittings/button-pins.js';
import { ledsOf } from '../../src/circuit/rig/fittings/leds.js';
import { isDisplay, type Fitting } from '../../src/circuit/rig/fittings/table.js';
import { parsePin, pinName } from '../../src/hardware/pins.js';
import { stagesOf } from '../../src/circuit/rig/wiring.js';
import { box, dot, INK, label, wire, type Point } from './svg.js';

export const PART_LEFT = 400;
const ROW = 24;
const WHITE = { fill: '#fff' };
const RAIL_TAGS: Partial<Record<string, [string, string]>> = {
  '- rail': ['GND', INK],
  '+ rail': ['5V', '#d62828'],
};
const PAD_COLOURS: PerButton<string> = {
  up: '#2a9d4b',
  down: '#d62828',
  left: '#2a6fdb',
  right: '#e0b000',
  select: '#8e44ad',
};
const CROSS: PerButton<Point> = {
  up: [1, 0],
  left: [0, 1],
  select: [1, 1],
  right: [2, 1],
  down: [1, 2],
};

export interface PartArt {
  readonly height: number;
  readonly shapes: string[];
  /** For each pin of the Uno, the way from the part's left edge to its leg. */
  readonly leads: [pin: string, way: Point[]][];
}

function tag([x, y]: Point, text: string, colour: string, width = 38): string {
  return (
    box([x - width, y - 9], width, 18, colour, 4) +
    label([x - width / 2, y + 4], text, { ...WHITE, size: 11 })
  );
}

function buttonsArt({ pins }: ButtonPins, top: number): PartArt {
  const art: PartArt = {
    height: 350,
    shapes: [box([PART_LEFT, top], 440, 350, '#f1ede1')],
    leads: [],
  };
  for (const button of WIRING_ORDER) {
    const [column, row] = CROSS[button];
    const [x, y] = [PART_LEFT + 40 + column * 135, top + ([30, 162, 262][row] ?? 0)];
    const above = y - 8 - (row === 1 ? 18 * column : 0);
    art.shapes.push(
      ...[0, 48].flatMap((across) => [0, 48].map((down) => dot([x + across, y + down], 5, '#666'))),
      box([x, y], 48, 48, '#33373d', 5),
      dot([x + 24, y + 24], 15, PAD_COLOURS[button]),
      label([x + 24, y + 70], button.toUpperCase()),
      wire(
        [
          [x + 48, y + 48],
          [x + 66, y + 48],
        ],
        INK,
      ),
      tag([x + 104, y + 48], 'GND', INK),
    );
    art.leads.push([
      pinName(pins[button]),
      [
        [PART_LEFT, above],
        [x, above],
        [x, y],
      ],
    ]);
  }
  return art;
}

function face(part: Fitting, [x, y]: Point): string[] {
  if (isDisplay(part))
    return [
      box([x, y - 28], 170, 56, '#afd75f', 3),
      label([x + 85, y + 6], '16x2 LCD', { size: 18 }),
    ];
  if (part.type === 'leds') {
    return ledsOf(part).map(({ button }) =>
      dot(
        [x + 50 + 40 * CROSS[button][0], y - 40 + 40 * CROSS[button][1]],
        14,
        PAD_COLOURS[button],
      ),
    );
  }
  const radius = part.type === 'joystick' ? 44 : 26;
  return [dot([x + 90, y], radius, INK), dot([x + 90, y], radius / 3, '#777')];
}

/** A row for each of its wires. Those that lead to no pin of the Uno end in a tag. */
function listedArt(part: Fitting, top: number): PartArt {
  const wires = stagesOf(part).flatMap((stage) => stage.wires);
  const byLeg = new Intl.Collator('en', { numeric: true });
  const rows = wires.toSorted(([a], [b]) => byLeg.compare(a, b));
  const height = (rows.length + 1) * ROW;
  const art: PartArt = {
    height,
    shapes: [
      box([PART_LEFT, top], 440, height, '#1f6f43'),
      ...face(part, [PART_LEFT + 255, top + height / 2]),
    ],
    leads: [],
  };
  rows.forEach(([from, to], index) => {
    const end: Point = [PART_LEFT, top + (index + 1) * ROW];
    const [text, colour] = RAIL_TAGS[to] ?? [to, '#6b6f76'];
    art.shapes.push(label([PART_LEFT + 14, end[1] + 5], from, { ...WHITE, anchor: 'start' }));
    if (parsePin(to) === undefined)
      art.shapes.push(tag(end, text, colour, Math.max(38, 7 * text.length)));
    else art.leads.push([to, [end]]);
  });
  return art;
}

export function partArt(part: Fitting, top: number): PartArt {
  return part.type === 'button-pins' ? buttonsArt(part, top) : listedArt(part, top);
}
