import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ProfileFiles } from '../../src/records/files/profile-files.js';
import { rewrite, sampleHome, storeAt, TIGER_FILE, unwritableHome } from '../support/samples.js';

const [ONE, TWO] = ['1', '2'].map((digit) => `${digit.repeat(8)}-0000-4000-8000-000000000000`);
const PLAYER = {
  id: ONE,
  name: '../Player 1',
  gender: 'female',
  age: 7,
  colour: 'red',
  picture: '🦊',
};

test('two copies of the program keep each other’s profiles, and a name is never a path', async () => {
  const store = storeAt();
  const [first, second] = [new ProfileFiles(store), new ProfileFiles(store)];
  const other = { ...PLAYER, id: TWO, name: 'Fox' };
  await Promise.all([second.save(other), first.save(PLAYER)]);
  await first.save({ ...PLAYER, age: 8 });
  expect(second.list()).toEqual([{ ...PLAYER, age: 8 }, other]);
  expect(readdirSync(store.home, { recursive: true }).sort()).toEqual([
    'profiles',
    join('profiles', `${ONE}.json`),
    join('profiles', `${TWO}.json`),
  ]);
});

test('a profile saved again by an editor on Windows still opens', () => {
  const store = storeAt(sampleHome());
  rewrite(
    join(store.home, 'profiles', TIGER_FILE),
    (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  );
  expect(new ProfileFiles(store).list()).toMatchObject([{ name: 'Tiger' }]);
});

test.each([
  ['}', '', 'is damaged'],
  ['"age": 6', '"age": 600', 'its age is not valid'],
  ['Tiger', '\\u001b[2J', 'its name is not valid'],
  ['yellow', 'green', 'its colour is not valid'],
  ['"version": 1', '"version": 2', 'needs a newer memoruno'],
])('a profile whose %s became "%s" is named, and never overwritten', async (from, to, problem) => {
  const store = storeAt(sampleHome());
  const book = new ProfileFiles(store);
  const [tiger] = book.list();
  const path = join(store.home, 'profiles', TIGER_FILE);
  const text = rewrite(path, (before) => before.replace(from, to));
  await book.save(PLAYER);
  expect(book.list()).toEqual([PLAYER]);
  expect(store.warnings[0]).toContain(path);
  expect(store.warnings[0]).toContain(problem);
  await book.save({ ...tiger, age: 7 });
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('without a disk, a profile lasts for the run', async () => {
  const store = storeAt(unwritableHome());
  const book = new ProfileFiles(store);
  await book.save(PLAYER);
  expect(store.warnings).toContainEqual(expect.stringContaining('Not being saved'));
  expect(book.list()).toEqual([PLAYER]);
});
