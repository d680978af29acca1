import { vi } from 'vitest';
import { matchRules } from '../../src/games/match/rules/rules.js';
import { gameJournals } from '../../src/records/files/game-journal.js';
import { pairPlaces, Table } from '../games/players.js';
import { storeAt } from './samples.js';

export const TIGER_ID = '2a9ee7b6-332c-4182-95c5-864d56c50718';

/** Writes the journal of a game as if it had begun at that time. */
export function storeGame(home, table, startedAt, profileId = TIGER_ID) {
  const { rules, settings, seed } = table;
  vi.setSystemTime(new Date(startedAt));
  const start = { game: rules.name, rulesVersion: rules.version, settings, seed, profileId };
  const log = gameJournals(storeAt(home))(start);
  vi.useRealTimers();
  for (const { at, move } of table.moves) log.move(at, move);
  const { score, levels } = table.outcome;
  log.end({ score, levels, durationMs: table.now });
}

/** Turns a card of Match, a second after the last. */
export function turn(table, place) {
  const { side } = table.view;
  table.wait(1000);
  table.play({ row: Math.floor(place / side), column: place % side });
  return table.view.cards;
}

/** Clears so many levels. Each begins with the same wrong turn, made `repeats` more times. */
export function playedMatch(settings, levels, repeats = 0) {
  const table = new Table(matchRules, { theme: 'favourites', ...settings }, 1);
  for (let level = 0; level < levels; level++) {
    const pairs = pairPlaces(table.state.board.pictures);
    for (let wrong = 0; wrong <= repeats; wrong++)
      [pairs[0][0], pairs[1][0]].forEach((place) => turn(table, place));
    pairs.flat().forEach((place) => turn(table, place));
    table.play('next');
  }
  return table;
}
