import { copyFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { ProfileFiles } from '../../src/records/files/profile-files.js';
import { RankingJournal } from '../../src/records/files/ranking-journal.js';
import { temporaryFolder } from '../support/program.js';
import {
  archiveOf,
  journalPath,
  rewrite,
  SAMPLE_IDS,
  sampleHome,
  storeAt,
  TIGER_FILE,
} from '../support/samples.js';

async function reports(home) {
  const store = storeAt(home);
  const data = [
    new ProfileFiles(store).list(),
    (await archiveOf(store)).list(),
    new RankingJournal(store).read(),
  ];
  return { data, warnings: store.warnings };
}

const COPY_NAMES = [
  (name) => `${name} (1)`,
  (name) => `${name} (conflicted copy 2026-12-25)`,
  (name) => `${name}.sync-conflict-20261225-101010-ABCDEFG`,
  (name) => `${name} - Copy`,
  (name) => `Copy of ${name}`,
  () => 'backup',
];

test.each(COPY_NAMES.map((rename) => [rename('ID'), rename]))(
  'copies named "%s" change no report, and get a note each',
  async (_, rename) => {
    const home = sampleHome();
    const before = await reports(home);
    const copies = [
      [join(home, 'profiles'), TIGER_FILE.replace('.json', ''), '.json'],
      [join(home, 'games'), SAMPLE_IDS.match, '.jsonl'],
    ].map(([folder, name, ending]) => {
      const copy = join(folder, rename(name) + ending);
      copyFileSync(join(folder, name + ending), copy);
      return copy;
    });
    expect(await reports(home)).toEqual({
      data: before.data,
      warnings: copies.map((copy) => expect.stringContaining(copy)),
    });
  },
);

test.each(['ranking (1)', 'ranking-1', 'ranking-2', 'ranking-02', 'ranking-20261225'])(
  'an old copy of the ranking, %s, brings nothing back',
  (name) => {
    const store = storeAt(sampleHome());
    copyFileSync(join(store.home, 'ranking.jsonl'), join(store.home, `${name}.jsonl`));
    expect(new RankingJournal(store).read().map(({ score }) => score)).toEqual([14, 0, 0]);
    rewrite(
      join(store.home, 'ranking.jsonl'),
      (text) => `${text}{"type":"reset","savedAt":"2027-01-01T00:00:00.000Z"}\n`,
    );
    expect(new RankingJournal(store).read()[0].score).toBe(0);
  },
);

test.each([
  ['the copy', (path, copy) => copy],
  ['the original', (path) => path],
])('when %s is cut short, the longer one counts and opens', async (_, choose) => {
  const home = sampleHome();
  const path = journalPath(home, 'match');
  const copy = path.replace('.jsonl', ' (conflicted copy).jsonl');
  copyFileSync(path, copy);
  rewrite(choose(path, copy), (text) => text.slice(0, 900));
  const archive = await archiveOf(storeAt(home));
  expect([archive.list()[0].score, archive.open(SAMPLE_IDS.match).summary.score]).toEqual([
    100, 100,
  ]);
});

test('a renamed journal and names in capitals are the records that they were, and an empty file is nothing', async () => {
  const home = sampleHome();
  const before = await reports(home);
  renameSync(journalPath(home, 'match'), join(home, 'games', 'best game.jsonl'));
  renameSync(join(home, 'profiles', TIGER_FILE), join(home, 'profiles', TIGER_FILE.toUpperCase()));
  writeFileSync(join(home, 'games', '20260101-000000-aaaa.jsonl'), '');
  expect(await reports(home)).toEqual(before);
});

test("a game that the first release stored under a copy's name is that child's", async () => {
  const home = sampleHome();
  rewrite(journalPath(home, 'match'), (text) => text.replace(/("profileId":"[^"]+)/, '$1 (1)'));
  const [[profile], [game]] = (await reports(home)).data;
  expect(game.profileId).toBe(profile.id);
});

test('a reset that could not be saved does not hide the scores after it', () => {
  vi.useFakeTimers();
  const store = storeAt(sampleHome());
  const [book, aside] = [new RankingJournal(store), `${temporaryFolder()}/aside`];
  vi.setSystemTime('2030-01-01');
  renameSync(store.home, aside);
  writeFileSync(store.home, '');
  book.write({ type: 'reset' });
  rmSync(store.home);
  renameSync(aside, store.home);
  vi.setSystemTime('2030-01-02');
  new RankingJournal(store).write({ type: 'entry', initials: 'TWO', score: 2 });
  book.write({ type: 'entry', initials: 'ONE', score: 1 });
  vi.useRealTimers();
  for (const reader of [book, new RankingJournal(store)]) {
    expect(reader.read().map(({ initials }) => initials)).toEqual(['TWO', 'ONE', '---']);
  }
});
