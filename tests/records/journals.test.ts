import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/table.js';
import { trySaving, Unreadable } from '../../src/records/files/files.js';
import { gameJournals } from '../../src/records/files/game-journal.js';
import { JournalReader } from '../../src/records/files/journal-reader.js';
import {
  archiveOf,
  journalPath,
  rewrite,
  SAMPLE_IDS,
  sampleHome,
  storeAt,
  unwritableHome,
} from '../support/samples.js';

const reader = await JournalReader.of(GAMES);
const START = { game: 'match', rulesVersion: 1, settings: {}, seed: 7, profileId: null };

test('a game is in the history from its first move, and two games never share a file', async () => {
  const store = storeAt();
  const archive = await archiveOf(store);
  const [first, second] = [gameJournals(store)(START), gameJournals(store)(START)];
  first.move(400, { row: 0, column: 0 });
  second.end({ score: 0, levels: 0, durationMs: 50 });
  const standing = () => archive.list().map(({ durationMs, ended }) => [durationMs, ended]);
  expect(standing()).toEqual(
    expect.arrayContaining([
      [400, false],
      [50, true],
    ]),
  );
  first.end({ score: 0, levels: 0, durationMs: 900 });
  expect(standing()).toContainEqual([900, true]);
});

test.each([
  ['CRLF line ends', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['blank lines', (text) => `${text.replace('\n', '\n\n')}\n`],
  ['no last line end', (text) => text.trimEnd()],
])('a journal saved again with %s reads the same', async (_, change) => {
  const store = storeAt(sampleHome());
  const before = (await archiveOf(store)).list();
  for (const game of Object.keys(SAMPLE_IDS)) rewrite(journalPath(store.home, game), change);
  expect((await archiveOf(store)).list()).toEqual(before);
  expect(store.warnings).toEqual([]);
});

test('a journal cut at any byte after its header holds the game up to its last whole move', async () => {
  const bytes = readFileSync(journalPath(sampleHome(), 'arrows'));
  for (let length = bytes.indexOf('\n'); length < bytes.length - 1; length++) {
    const cut = bytes.subarray(0, length);
    const lastMove = [...cut.toString().matchAll(/"at":(\d+),"move":"\w+"}/g)].at(-1);
    expect(reader.summarise('id', cut)).toMatchObject({
      ended: false,
      durationMs: Number(lastMove?.[1] ?? 0),
    });
  }
});

test.each([
  ['a line of rubbish', (text) => text.replace('\n', '\nrubbish\n'), 'is damaged at line 2'],
  ['a move off the board', (text) => text.replace(/"row":\d/, '"row":9'), 'is damaged at line 2'],
  ['time running back', (text) => text.replace(/"at":\d+/, '"at":99999'), 'is damaged at line 3'],
  [
    'a changed score',
    (text) => text.replace('"score":100', '"score":900'),
    'do not lead to its score',
  ],
  ['an impossible seed', (text) => text.replace('"seed":7', '"seed":-7'), 'is damaged at line 1'],

  ['a newer format', (text) => text.replace('"version":1', '"version":3'), 'needs a newer'],
  ['newer rules', (text) => text.replace('"rulesVersion":1', '"rulesVersion":99'), 'needs a newer'],
])('a journal with %s is named and left, and the rest opens', async (_, change, problem) => {
  const store = storeAt(sampleHome());
  const path = journalPath(store.home, 'match');
  const text = rewrite(path, change);
  expect((await archiveOf(store)).list().map(({ game }) => game.name)).toEqual([
    'couples',
    'arrows',
  ]);
  expect(store.warnings).toEqual([expect.stringContaining(problem)]);
  expect(store.warnings[0]).toContain(path);
  expect(readFileSync(path, 'utf8')).toBe(text);
});

test('whichever byte is damaged, a journal is refused or keeps its true score', async () => {
  const bytes = readFileSync(journalPath(sampleHome(), 'couples'));
  const { score } = reader.summarise('id', bytes);
  const outcomeOf = (damaged) => {
    try {
      const game = reader.summarise('id', damaged);
      return game.ended ? game.score : 'cut short';
    } catch (error) {
      return error instanceof Unreadable ? 'refused' : error;
    }
  };
  const property = fc.property(fc.nat(bytes.length - 1), fc.nat(255), (index, byte) => {
    const damaged = Buffer.from(bytes).fill(byte, index, index + 1);
    expect([score, 'refused', 'cut short']).toContain(outcomeOf(damaged));
  });
  fc.assert(property, { numRuns: 1000 });
});

test('other files are passed over, and a huge file or a folder is named and not read', async () => {
  const store = storeAt(sampleHome());
  const inGames = (name) => join(store.home, 'games', name);
  for (const name of ['notes.txt', '._copy.jsonl', 'huge.jsonl']) writeFileSync(inGames(name), 'x');
  truncateSync(inGames('huge.jsonl'), 17 * 1024 * 1024);
  mkdirSync(inGames('folder.jsonl'));
  expect((await archiveOf(store)).list()).toHaveLength(3);
  expect(store.warnings.sort()).toEqual([
    expect.stringContaining('folder.jsonl is not a file'),
    expect.stringContaining('huge.jsonl is larger than the limit'),
  ]);
});

test('a journal that cannot be written warns once and never throws', async () => {
  const store = storeAt(unwritableHome());
  const log = gameJournals(store)(START);
  log.move(1, 'next');
  log.end({ score: 0, levels: 0, durationMs: 2 });
  expect(store.warnings).toEqual([expect.stringContaining('Not being saved')]);
});

test.each([
  ['ENOSPC', 'the disk is full'],
  ['EROFS', 'the disk is read-only'],
])('%s is put in plain words', async (code, words) => {
  const store = storeAt();
  const saved = trySaving(store, () => {
    throw Object.assign(new Error(code), { code });
  });
  expect([saved, store.warnings]).toEqual([false, [expect.stringContaining(words)]]);
});
