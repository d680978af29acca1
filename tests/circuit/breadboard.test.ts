import { expect, test } from 'vitest';
import { buildOf, circuitAsBuilt, netsOfBuild } from '../support/holes-to-nets.js';
import { isHole, splitHole, spotOf } from '../../src/circuit/breadboard/holes.js';
import { layOut } from '../../src/circuit/breadboard/lay-out.js';
import { seatsOf, stepsOf, wiresOf } from '../../src/circuit/breadboard/layout.js';
import { readDiagram } from '../../src/circuit/diagram/read-diagram.js';
import { diagramOf } from '../../src/circuit/diagram/write-diagram.js';
import { planRig } from '../../src/circuit/rig/plan-rig.js';
import { fittingsOf, namedRig } from '../../src/circuit/rig/rig.js';
import { useBoardTime } from '../support/board-time.js';
import { startGame } from '../support/board.js';
import { randomRigs } from '../support/random-rigs.js';

useBoardTime();

const RIGS = randomRigs(200).map(({ rig, choices }) => ({
  rig,
  name: JSON.stringify(choices),
  layout: layOut(rig),
}));
const sorted = ({ nets }) => nets.map((net) => net.toSorted().join(' ')).sort();
const asBuilt = (layout, build = buildOf(layout)) => circuitAsBuilt(layout.circuit, build);

test('the random rigs have every kind of fitting, on both sizes of board and on none', () => {
  expect(new Set(RIGS.flatMap(({ rig }) => fittingsOf(rig).map(({ type }) => type))).size).toBe(10);
  expect(new Set(RIGS.map(({ layout }) => layout.size))).toEqual(
    new Set(['half', 'full', undefined]),
  );
});

test("the holes alone give the circuit's nets, even where each rail is split", () => {
  for (const { layout, name } of RIGS)
    expect(sorted(asBuilt(layout)), name).toEqual(sorted(layout.circuit));
});

test('no wire can be left out, and no leg moved by a column', () => {
  const layout = layOut(planRig('elegoo', { leds: 5, sounder: 'piezo' }));
  const { legs, wires } = buildOf(layout);
  expect(stepsOf(layout).map(({ title }) => title)).toContain('Bridge the middle of the rail');
  for (const wire of wires) {
    const build = { legs, wires: wires.filter((other) => other !== wire) };
    expect(sorted(asBuilt(layout, build)), wire.join()).not.toEqual(sorted(layout.circuit));
  }
  const moved = { legs: { ...legs, 'select:1': ['f11', 'e11'] }, wires };
  expect(sorted(asBuilt(layout, moved))).not.toEqual(sorted(layout.circuit));
  expect(() => netsOfBuild({ legs, wires: [['a15', 'uno:D2']] })).toThrow(
    'two things in the hole a15',
  );
});

test("each hole is on the board, holds one thing and is under no other part, and so with the Uno's sockets", () => {
  for (const { layout, name } of RIGS) {
    const seats = seatsOf(layout);
    const uses = [
      ...seats.flatMap((seat) => seat.legs.map(({ hole }) => ({ point: hole, seat }))),
      ...wiresOf(layout).flatMap(({ from, to }) => [{ point: from }, { point: to }]),
    ];
    const faults = uses.filter(({ point, seat }, at) => {
      if (uses.findIndex((other) => other.point === point) < at) return true;
      if (!isHole(point)) return false;
      const { x, y } = spotOf(point);
      const isUnder = ({ body }) =>
        x > body.left && x < body.right && y > body.top && y < body.bottom;
      return (
        x > { half: 30, full: 63 }[layout.size] ||
        seats.some((other) => other !== seat && isUnder(other))
      );
    });
    expect(
      faults.map(({ point }) => point),
      name,
    ).toEqual([]);
  }
});

test("the buttons lie in a cross, each with its two joined legs in one column, and a kit's rig fits a half board", () => {
  for (const name of ['elegoo', 'starter-kit', 'breadboard']) {
    const layout = layOut(namedRig(name));
    const [up, down, left, right] = ['up', 'down', 'left', 'right'].map((id) => {
      const { legs } = seatsOf(layout).find((seat) => seat.id === id);
      const columns = legs.map(({ hole }) => splitHole(hole)[1]);
      const ys = legs.map(({ hole }) => spotOf(hole).y);
      expect(
        legs.map(({ leg }, at) => [leg, columns[at] - columns[0], ys[at] - ys[0]].join()),
      ).toEqual(['1,0,0', '1,0,3', '2,2,0', '2,2,3']);
      return { x: columns[0], y: ys[0] };
    });
    expect([up.x, left.y, left.x + right.x, up.y + down.y]).toEqual([
      down.x,
      right.y,
      2 * up.x,
      2 * left.y,
    ]);
    expect([left.x < right.x, up.y < down.y, layout.size]).toEqual([true, true, 'half']);
  }
});

test('a rig that does not fit is refused, with the part', () => {
  expect(() => layOut(planRig('elegoo', { leds: 4 }), 'half')).toThrow(
    'There is no room for the LEDs on a half breadboard. Use a full one',
  );
});

test('a diagram reads back as the same circuit, or is refused for its shield', () => {
  for (const { rig, layout, name } of RIGS) {
    if (layout.stages[0].steps[0].title.includes('shield')) {
      expect(() => diagramOf(layout), rig.name).toThrow(
        /^Wokwi has no (keypad-lcd|keypad-keys|rgb-shield) part/,
      );
      continue;
    }
    const circuit = readDiagram(JSON.parse(JSON.stringify(diagramOf(layout))));
    const kinds = ({ parts }) => parts.map(({ id, type }) => `${id} ${type}`);
    expect([kinds(circuit), sorted(circuit)], name).toEqual([
      kinds(layout.circuit),
      sorted(layout.circuit),
    ]);
  }
});

test.each([
  ['the Elegoo rig', namedRig('elegoo')],
  ['the backpack rig', namedRig('breadboard')],
  ['a Starter Kit with lights and a piezo', planRig('starter-kit', { leds: 5, sounder: 'piezo' })],
  ['a stick', planRig('elegoo', { joystick: true })],
])('a round is played on %s, wired from its holes alone', async (_name, rig) => {
  const game = await startGame({ rig, circuit: asBuilt(layOut(rig)) });
  await game.expect('PRACTICE');
  await game.press('up');
  await game.expect('RESET RANKING?');
  await game.pressAll('left right right');
  await game.expect('M = 2');
  await game.pressAll('right down');
  await game.expect('N = 2');
  await game.press('select');
  await game.watch();
  await game.answer('correct');
  await game.expect('CORRECT');
});
