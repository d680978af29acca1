import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { gameJournals } from '../../src/records/files/game-journal.js';
import { JournalArchive } from '../../src/records/files/journal-archive.js';
import { rulesVersion } from '../../src/records/recorded-game.js';
import { storeAt } from '../support/samples.js';

/** Each move adds its number to the score: once in version 1, and twice in version 2. */
const adding = (version) => ({
  name: 'adding',
  version,
  start: () => ({ score: 0 }),
  play: ({ score }, move) => ({ score: score + version * move }),
  deadline: () => null,
  outcome: ({ score }) => ({ score, levels: 0, over: false }),
});
const described = (version) =>
  rulesVersion({
    rules: adding(version),
    settings: z.object({ mode: z.enum(['plain']) }),
    move: z.int(),
    describeSetup: () => `version ${version}`,
    describeMove: String,
  });
const ADDING = { name: 'adding', versions: async () => [described(1), described(2)] };

async function listed(...starts) {
  const store = storeAt();
  for (const start of starts) {
    const usual = {
      game: 'adding',
      rulesVersion: 1,
      settings: { mode: 'plain' },
      seed: 1,
      profileId: null,
    };
    gameJournals(store)({ ...usual, ...start }).move(10, 5);
  }
  const games = (await JournalArchive.of(store, [ADDING])).list();
  return [games.map(({ setup, score }) => `${setup}: ${score}`).sort(), store.warnings];
}

test('each record is played by its own version of the rules', async () => {
  expect(await listed({ rulesVersion: 1 }, { rulesVersion: 2 })).toEqual([
    ['version 1: 5', 'version 2: 10'],
    [],
  ]);
});

test.each([
  [{ game: 'chess' }, 'needs a newer memoruno'],
  [{ rulesVersion: 3 }, 'needs a newer memoruno'],
  [{ settings: { mode: 'fancy' } }, 'needs a newer memoruno'],
  [{ rulesVersion: 0 }, 'is damaged'],
  [{ settings: 7 }, 'is damaged'],
  [{ settings: {} }, 'is damaged'],
  [{ settings: { mode: 7 } }, 'is damaged'],
])('a journal with %j %s', async (start, verdict) => {
  expect(await listed(start)).toEqual([[], [expect.stringContaining(verdict)]]);
});
