import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { gameJournals } from '../../src/records/files/game-journal.js';
import { storeAt } from '../support/samples.js';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const appendFileSync = (path, text) => {
    fs.appendFileSync(path, text.slice(0, 10));
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  };
  return { ...fs, appendFileSync };
});

test('a game that starts on a full disk leaves no file', () => {
  const store = storeAt();
  gameJournals(store)({ game: 'match', rulesVersion: 1, settings: {}, seed: 7, profileId: null });
  expect([readdirSync(join(store.home, 'games')), store.warnings]).toEqual([
    [],
    [expect.stringContaining('the disk is full')],
  ]);
});
