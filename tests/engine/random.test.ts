import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine/random.js';

test('a seed gives the numbers that stored games were dealt', () => {
  const random = new Random(7);
  expect(Array.from({ length: 6 }, () => random.below(1000))).toMatchInlineSnapshot(`
    [
      137,
      451,
      998,
      552,
      445,
      270,
    ]
  `);
});

test('drawing goes on from a saved state', () => {
  const first = new Random(1);
  first.below(10);
  expect(new Random(first.state).below(1e9)).toBe(first.below(1e9));
});

test('a shuffle keeps every item', () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat()), (seed, items) => {
      expect(new Random(seed).shuffled(items).sort()).toEqual([...items].sort());
    }),
  );
});

test('every order of three items is about as likely', () => {
  const counts = {};
  for (let seed = 0; seed < 6000; seed++) {
    const order = new Random(seed).shuffled(['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
