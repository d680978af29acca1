import { expect, test } from 'vitest';
import { ProfileFiles } from '../../src/records/files/profile-files.js';
import { RankingJournal } from '../../src/records/files/ranking-journal.js';
import { archiveOf, SAMPLE_IDS, sampleHome, storeAt } from '../support/samples.js';

test.each([
  ['arrows', { score: 14, levels: 3, setup: 'story, easy' }, 27, /^(LEFT|UP|RIGHT|SELECT)$/],
  ['couples', { score: 1352, levels: 6, setup: 'animals' }, 56, /^card \d+$/],
  ['match', { score: 100, levels: 7, setup: '' }, 314, /^R[0-7]C[0-7]$/],
])('a version 1 journal of %s opens whole', async (game, expected, stepCount, move) => {
  const store = storeAt(sampleHome());
  const archive = await archiveOf(store);
  const { summary, recording } = archive.open(SAMPLE_IDS[game]);
  expect(summary).toMatchObject({ game: { name: game }, ended: true, ...expected });
  expect(archive.list()).toContainEqual(summary);
  expect(recording.outcomeAt(summary.durationMs).over).toBe(true);
  expect(recording.moveRows()).toHaveLength(stepCount);
  for (const step of recording.moveRows()) expect(step.move).toMatch(move);
  expect(store.warnings).toEqual([]);
});

test('a version 1 profile and ranking open whole', async () => {
  const store = storeAt(sampleHome());
  const [{ profileId: id }] = (await archiveOf(store)).list();
  expect(new ProfileFiles(store).list()).toEqual([
    { id, name: 'Tiger', gender: 'unsaid', age: 6, colour: 'yellow', picture: expect.any(String) },
  ]);
  expect(new RankingJournal(store).read()[0]).toEqual({ initials: 'ABC', score: 14 });
  expect(store.warnings).toEqual([]);
});
