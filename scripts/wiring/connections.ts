import { BUTTONS } from '../../src/hardware/buttons.js';
import type { LcdLines } from '../../src/hardware/lcd/lines.js';
import { BACKPACKS, type BackpackName } from '../../src/hardware/backpacks.js';
import { LADDER_CHANNEL } from '../../src/hardware/ladders.js';
import { KEYPAD_SHIELD_LCD } from '../../src/circuit/rig/fittings/lcd-pins.js';
import { RGB_SHIELD } from '../../src/hardware/rgb-shield.js';
import { addressName, FIRST_ANALOG_PIN, pinName } from '../../src/hardware/pins.js';
import { box, drawing, label, wire, wireColour } from './svg.js';

type Link = readonly [from: string, to: string];

const ROW = 26;
const WIDTH = 420;

/** Two parts side by side, and the connections that are already made between them. */
function connectionsSvg(left: string, right: string, links: readonly Link[]): string {
  const height = 56 + links.length * ROW;
  const white = { fill: '#fff' };
  return drawing(WIDTH, height + 20, [
    box([10, 10], 150, height, '#00798c'),
    box([240, 10], 170, height, '#1f6f43'),
    label([85, 34], left, white),
    label([325, 34], right, white),
    ...links.flatMap(([from, to], index) => {
      const y = 64 + index * ROW;
      return [
        label([146, y + 5], from, { ...white, anchor: 'end' }),
        wire(
          [
            [160, y],
            [240, y],
          ],
          wireColour(index),
        ),
        label([254, y + 5], to, { ...white, anchor: 'start' }),
      ];
    }),
  ]);
}

function lcdLinks(lines: LcdLines & { rw?: number }, name: (line: number) => string): Link[] {
  return [
    [name(lines.rs), 'LCD RS'],
    [lines.rw === undefined ? 'GND' : name(lines.rw), 'LCD RW'],
    [name(lines.e), 'LCD E'],
    ...lines.data.map((line, index): Link => [name(line), `LCD D${index + 4}`]),
  ];
}

export function backpackSvg(name: BackpackName): string {
  const map = BACKPACKS[name];
  return connectionsSvg(`PCF8574, ${name}`, '16x2 LCD', [
    ...lcdLinks(map, (bit) => `P${bit}`),
    [`P${map.backlight}`, `light, on when ${map.litWhen ? 'high' : 'low'}`],
  ]);
}

export function keypadShieldSvg(): string {
  return connectionsSvg('Uno', 'Keypad shield', [
    ...lcdLinks(KEYPAD_SHIELD_LCD, pinName),
    [pinName(KEYPAD_SHIELD_LCD.backlightPin ?? 0), 'light, never high'],
    [pinName(FIRST_ANALOG_PIN + LADDER_CHANNEL), 'all five keys'],
  ]);
}

export function rgbShieldSvg(): string {
  const { address, portA, portB } = RGB_SHIELD;
  return connectionsSvg(`MCP23017, ${addressName(address)}`, 'RGB shield', [
    ...lcdLinks(portB.lcd, (bit) => `GPB${bit}`),
    ...BUTTONS.map((button): Link => [`GPA${portA.buttons[button]}`, button.toUpperCase()]),
    [`GPA${portA.red}`, 'red light'],
    [`GPA${portA.green}`, 'green light'],
    [`GPB${portB.blue}`, 'blue light'],
  ]);
}
