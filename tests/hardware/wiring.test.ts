import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { WIRING_PICTURES } from '../../scripts/wiring/pictures.js';
import { WIRING_ORDER } from '../../src/hardware/buttons.js';
import { BACKPACKS } from '../../src/hardware/parts/backpack.js';
import { buttonsFrom } from '../../src/hardware/parts/button-pins.js';
import { LADDERS } from '../../src/hardware/parts/ladder.js';
import { I2C_PINS, LOOPBACK_PINS, pinName } from '../../src/hardware/pins.js';

const page = readFileSync('wiring.md', 'utf8').replace(/ +/g, ' ');

test('the tables of wiring.md follow the pin map', () => {
  const rows = [
    `| Backpack SDA | ${pinName(I2C_PINS.sda)} |`,
    `| Backpack SCL | ${pinName(I2C_PINS.scl)} |`,
    ...WIRING_ORDER.map(
      (button) => `| ${button.toUpperCase()} button | ${pinName(buttonsFrom(2).pins[button])} |`,
    ),
    `| From | ${WIRING_ORDER.map((button) => pinName(LOOPBACK_PINS[button])).join(' | ')} |`,
    `| To | ${WIRING_ORDER.map((button) => pinName(buttonsFrom(2).pins[button])).join(' | ')} |`,
    ...Object.entries(LADDERS).map(
      ([name, ladder]) => `| \`${name}\` | ${Object.values(ladder).join(' | ')} |`,
    ),
    ...Object.keys(BACKPACKS).map((name) => `| \`${name}\` |`),
  ];
  expect(rows.filter((row) => !page.includes(row))).toEqual([]);
});

test.each(Object.entries(WIRING_PICTURES))(
  '%s is shown, and is as `npm run wiring` draws it',
  (path, svg) => {
    expect(page).toContain(`(${path})`);
    expect(readFileSync(path, 'utf8')).toBe(svg);
  },
);
