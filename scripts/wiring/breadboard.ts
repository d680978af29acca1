import { WIRING_ORDER } from '../../src/hardware/buttons.js';
import { buttonsFrom } from '../../src/hardware/parts/button-pins.js';
import { I2C_PINS, LOOPBACK_PINS, pinName } from '../../src/hardware/pins.js';
import { box, dot, drawing, INK, label, wire, wireColour, type Point } from './svg.js';

const RED = '#d62828';
const PITCH = 20;
const PIN_PITCH = 28;
/** The Uno's headers from left to right, with its USB socket on the right. */
const UPPER_HEADER = ['A5', 'A4', 'A3', 'A2', 'A1', 'A0', '', 'VIN', 'GND', 'GND', '5V', '3V3'];
const LOWER_HEADER = [...Array.from({ length: 14 }, (_, pin) => pinName(pin)), 'GND'];
const UPPER_Y = 250;
const LOWER_Y = 410;
const RAIL_ROW = 13.5;

const upperPin = (name: string): Point => [200 + UPPER_HEADER.indexOf(name) * PIN_PITCH, UPPER_Y];
const lowerPin = (name: string): Point => [200 + LOWER_HEADER.indexOf(name) * PIN_PITCH, LOWER_Y];
/** Rows 0 to 4 are above the breadboard's gap, and 7 to 11 below it. */
const hole = (column: number, row: number): Point => [110 + column * PITCH, 570 + row * PITCH];

function uno(): string[] {
  const header = (names: string[], y: number, labelY: number) => [
    box([186, y - 11], names.length * PIN_PITCH, 22, INK, 2),
    ...names.flatMap((name, index) => {
      const x = 200 + index * PIN_PITCH;
      return name
        ? [dot([x, y], 4, '#777'), label([x, labelY], name, { size: 10, fill: '#fff' })]
        : [];
    }),
  ];
  return [
    box([170, 230], 480, 200, '#00798c', 14),
    box([610, 330], 70, 50, '#b8bec4', 3),
    label([645, 360], 'USB'),
    label([390, 338], 'Arduino Uno', { size: 24, fill: '#fff' }),
    ...header(UPPER_HEADER, UPPER_Y, UPPER_Y + 26),
    ...header(LOWER_HEADER, LOWER_Y, LOWER_Y - 18),
  ];
}

function lcd(): string[] {
  const leads = [
    ['SCL', pinName(I2C_PINS.scl), wireColour(0), 180],
    ['SDA', pinName(I2C_PINS.sda), wireColour(2), 198],
    ['VCC', '5V', RED, 198],
    ['GND', 'GND', INK, 180],
  ] as const;
  return [
    box([190, 14], 420, 100, '#1f6f43'),
    box([212, 30], 376, 68, '#afd75f', 3),
    label([400, 70], '16x2 LCD', { size: 22 }),
    box([290, 114], 220, 44, '#2b2f36', 3),
    box([480, 124], 22, 22, '#2a6fdb', 2),
    label([516, 132], 'I2C backpack, on its back', { anchor: 'start' }),
    label([516, 150], 'The blue trimmer sets the contrast', { anchor: 'start' }),
    ...leads.flatMap(([name, pin, colour, turnY], index) => {
      const x = 310 + index * 38;
      const end = upperPin(pin);
      return [
        label([x, 138], name, { size: 11, fill: '#fff' }),
        wire([[x, 150], [x, turnY], [end[0], turnY], end], colour),
      ];
    }),
  ];
}

function board(): string[] {
  const rows = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11, RAIL_ROW];
  const holes = rows.map((row) => {
    const [x, y] = hole(0, row);
    return `<path d="M${x} ${y}h${29 * PITCH + 1}" stroke="#b9b4a6" stroke-width="6" stroke-linecap="round" stroke-dasharray="0 ${PITCH}"/>`;
  });
  const [left, railY] = hole(0, RAIL_ROW);
  return [
    box([84, 548], 632, 324, '#f1ede1'),
    box([84, hole(0, 5.5)[1] - 6], 632, 12, '#ddd7c6', 0),
    ...holes,
    box([left - 8, railY + 12], 596, 3, '#2a6fdb', 0),
    label(
      [400, 894],
      'The blue rail is ground. Each button: one leg to its pin, the diagonal leg to ground.',
    ),
  ];
}

function buttons(withJumpers: boolean): string[] {
  return WIRING_ORDER.flatMap((button, index) => {
    const column = 2 + index * 5;
    const [x, y] = hole(column, 4);
    const lead = (pin: number, end: Point, turnY: number, colour: string) => {
      const start = lowerPin(pinName(pin));
      return wire([start, [start[0], turnY], [end[0], 540], end], colour);
    };
    const [jumperX, jumperY] = hole(column, 2);
    const jumperStart = lowerPin(pinName(LOOPBACK_PINS[button]));
    const jumper = wire(
      [
        jumperStart,
        [jumperStart[0], 440],
        [jumperX + 14, 545],
        [jumperX + 14, jumperY - 14],
        [jumperX, jumperY],
      ],
      '#9aa0a6',
    );
    return [
      ...[0, 2].flatMap((across) =>
        [4, 7].map((row) => dot(hole(column + across, row), 5, '#666')),
      ),
      box([x - 6, y + 4], 52, 52, '#33373d', 5),
      dot([x + PITCH, y + 30], 16, wireColour(index)),
      label([x + PITCH, y + 96], button.toUpperCase(), { size: 14 }),
      wire([hole(column + 2, 11), hole(column + 2, RAIL_ROW)], INK),
      ...(withJumpers ? [jumper] : []),
      lead(buttonsFrom(2).pins[button], hole(column, 0), 440, wireColour(index)),
    ];
  });
}

export function breadboardSvg(withJumpers: boolean): string {
  const ground = lowerPin('GND');
  const rail = hole(29, RAIL_ROW);
  const groundWire = wire([ground, [ground[0], 470], [740, 470], [740, rail[1]], rail], INK);
  return drawing(800, 910, [...uno(), ...lcd(), ...board(), groundWire, ...buttons(withJumpers)]);
}
