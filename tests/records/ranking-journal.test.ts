import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RankingJournal } from '../../src/records/files/ranking-journal.js';
import { rewrite, sampleHome, storeAt, unwritableHome } from '../support/samples.js';

const entry = (initials, score) => ({ type: 'entry', initials, score });
const names = (book) =>
  book
    .read()
    .map(({ initials }) => initials)
    .join(' ');

test('two copies share the best three, a tie does not pass, and a reset empties it', () => {
  const store = storeAt();
  const [first, second] = [new RankingJournal(store), new RankingJournal(store)];
  expect(names(first)).toBe('--- --- ---');
  first.write(entry('AAA', 10));
  second.write(entry('BBB', 30));
  first.write(entry('CCC', 10));
  second.write(entry('DDD', 10));
  expect(names(first)).toBe('BBB AAA CCC');
  second.write({ type: 'reset' });
  expect(names(first)).toBe('--- --- ---');
  expect(store.warnings).toEqual([]);
});

test.each([
  ['torn', (text) => `${text}{"type":"en`, 'NEW ABC ---', undefined],
  ['damaged', (text) => text.replace('\n', '\n???\n'), 'NEW ABC ---', 'is damaged at line 2'],
  ['newer', (text) => text.replace('"version":1', '"version":2'), 'NEW --- ---', 'needs a newer'],
])('a %s ranking is left as it is, and goes on in a new file', (_, change, expected, problem) => {
  const store = storeAt(sampleHome());
  const path = join(store.home, 'ranking.jsonl');
  const text = rewrite(path, change);
  new RankingJournal(store).write(entry('NEW', 99));
  expect(names(new RankingJournal(store))).toBe(expected);
  expect(readFileSync(path, 'utf8')).toBe(text);
  expect(store.warnings[0]).toEqual(problem && expect.stringContaining(`${path} ${problem}`));
});

test('without a disk, the ranking lasts for the run', () => {
  const store = storeAt(unwritableHome());
  const book = new RankingJournal(store);
  book.write(entry('AAA', 10));
  expect(names(book)).toBe('AAA --- ---');
  expect(store.warnings).toContainEqual(expect.stringContaining('Not being saved'));
});
