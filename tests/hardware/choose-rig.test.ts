import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { simulateUno } from 'memoruno/testing';
import { expect, test } from 'vitest';
import { chooseRig } from '../../src/hardware/choose-rig.js';
import { RigFile } from '../../src/records/files/rig-file.js';
import { storeAt } from '../support/samples.js';

function rigFileOf(rig) {
  const store = storeAt();
  writeFileSync(
    join(store.home, 'rig.json'),
    JSON.stringify({ format: 'memoruno-rig', version: 1, rig }),
  );
  return { rig: new RigFile(store).rig, warnings: store.warnings };
}

test.each([
  [
    { up: 2, down: 3, left: 4, right: 5, select: 5 },
    'D5 is wanted by both the RIGHT button and the SELECT button',
  ],
  [
    { up: 1, down: 3, left: 4, right: 5, select: 6 },
    'D1 is wanted by both the USB link and the UP button',
  ],
  [
    { up: 18, down: 3, left: 4, right: 5, select: 6 },
    "A4 is wanted by both the LCD's SDA and the UP button",
  ],
  [{ up: 13, down: 3, left: 4, right: 5, select: 6 }, 'D13 will not do for the UP button'],
  [{ up: 20, down: 3, left: 4, right: 5, select: 6 }, 'has no pin "20"'],
  [{ up: 2, down: 3 }, 'Give the pins of UP,DOWN,LEFT,RIGHT,SELECT'],
])(
  'the pins %j are refused alike as a flag, in rig.json and by memoruno/testing',
  async (pins, why) => {
    expect(() => chooseRig({ pins: Object.values(pins).join() })).toThrow(why);
    expect(rigFileOf({ kind: 'breadboard', pins }).warnings).toEqual([
      expect.stringContaining(why),
    ]);
    await expect(simulateUno({ pins })).rejects.toThrow(why);
  },
);

test('rig.json may be written as the flags are', () => {
  const pins = { up: 'D3', down: '2', left: 'd4', right: 5, select: 'A0' };
  expect(rigFileOf({ kind: 'Breadboard', pins, address: '0x3F' })).toEqual({
    rig: chooseRig({ pins: '3,2,4,5,14', address: 0x3f }),
    warnings: [],
  });
});

test.each([
  ['breadboard', { pins: '3,2,4,5,A0', address: '3f', backpack: 'lcm1602' }],
  ['keypad-shield', { ladder: { up: 131, down: 306, left: 480, right: 0, select: 720 } }],
  ['rgb-shield', {}],
])('the %s of the first release opens, and is written as it was', async (name, choices) => {
  const [sample, store] = [`tests/fixtures/first-release/rigs/${name}.json`, storeAt()];
  const parsed = (path) => JSON.parse(readFileSync(path, 'utf8'));
  copyFileSync(sample, join(store.home, 'rig.json'));
  const file = new RigFile(store);
  expect(file.rig).toEqual(chooseRig({ rig: name, ...choices }));
  expect([await file.write(file.rig), parsed(file.path)]).toEqual([true, parsed(sample)]);
});
