import { expect, test } from 'vitest';
import { bestScores } from '../../src/records/history.js';
import { statistics } from '../../src/records/statistics.js';
import { clockText } from '../../src/records/wording.js';
import { Playhead } from '../../src/reports/playhead.js';

const PROFILES = [{ id: 'a' }, { id: 'b' }];
const GAMES = [
  { id: 'newest', game: 'match', profileId: 'a', score: 100, durationMs: 9000 },
  { id: 'quickest', game: 'match', profileId: 'b', score: 100, durationMs: 4000 },
  { id: 'nothing', game: 'couples', profileId: 'a', score: 0, durationMs: 1000 },
  { id: 'oldest', game: 'match', profileId: 'a', score: 100, durationMs: 9000 },
].map((game) => ({ ...game, players: [] }));

test('statistics follow the filters', () => {
  expect(statistics(GAMES, PROFILES, {})).toEqual({
    games: 4,
    profiles: 2,
    highestScore: 100,
    lowestScore: 0,
    minDurationMs: 1000,
    maxDurationMs: 9000,
    totalDurationMs: 23_000,
  });
  expect(statistics(GAMES, PROFILES, { game: 'match', profile: PROFILES[0] })).toMatchObject({
    games: 2,
    profiles: 1,
    lowestScore: 100,
    totalDurationMs: 18_000,
  });
});

test('of equal scores the quicker and then the older is best, and 0 does not rank', () => {
  expect(bestScores(GAMES).map(({ id }) => id)).toEqual(['quickest', 'oldest', 'newest']);
  expect(bestScores(Array(30).fill(GAMES[0]))).toHaveLength(10);
});

test('each league has its own places', () => {
  const games = GAMES.map((game) => ({ ...game, league: game.id === 'oldest' ? 'short' : '' }));
  expect(bestScores(games).map(({ id, place }) => `${place} ${id}`)).toEqual([
    '1 quickest',
    '2 newest',
    '1 oldest',
  ]);
});

test('a duration reads like a clock', () => {
  expect([0, 59_999, 754_000, 3_723_000].map(clockText)).toEqual([
    '0:00',
    '0:59',
    '12:34',
    '1:02:03',
  ]);
});

test('playback keeps the real pace, changes speed, pauses, steps, and starts again at the end', () => {
  let now = 5000;
  const playhead = new Playhead([1000, 2500], 4000, () => now);
  const after = (action, ms) => {
    action();
    now += ms;
    return playhead.time;
  };
  expect(after(() => {}, 300)).toBe(300);
  expect(after(() => playhead.faster(), 100)).toBe(500);
  expect(after(() => playhead.toggle(), 9000)).toBe(500);
  expect(after(() => playhead.stepOn(), 10)).toBe(1000);
  expect(after(() => playhead.stepOn(), 10)).toBe(2500);
  expect(after(() => playhead.stepBack(), 10)).toBe(1000);
  expect(after(() => playhead.toggle(), 9000)).toBe(4000);
  playhead.slower();
  expect(after(() => playhead.toggle(), 70)).toBe(70);
});
