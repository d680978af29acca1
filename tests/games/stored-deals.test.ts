import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { DEFAULT_COUPLES_SETTINGS } from '../../src/games/couples/rules/levels.js';
import { couplesRules } from '../../src/games/couples/rules/rules.js';
import { matchRules } from '../../src/games/match/rules/rules.js';
import type { CardGrid } from '../../src/games/pairs/rules/card-grid.js';
import { MATCH_POOLS, THEME_DECKS } from '../../src/games/pairs/rules/fair-sets.js';

function fingerprint(version: number, sets: unknown, board: CardGrid): string {
  const text = JSON.stringify([sets, board.pictures.map((picture) => picture?.emoji)]);
  return `version ${version}: ${createHash('sha256').update(text).digest('hex').slice(0, 12)}`;
}

// If one of these fails, stored games would be dealt differently: raise the rules' version.
it('deals a stored game of Couples the cards it had', () => {
  const { board } = couplesRules.start(DEFAULT_COUPLES_SETTINGS, 7);
  expect(fingerprint(couplesRules.version, THEME_DECKS, board)).toMatchInlineSnapshot(
    `"version 1: dfa14627f130"`,
  );
});

it('deals a stored game of Match the tiles it had', () => {
  const { board } = matchRules.start({}, 7);
  expect(fingerprint(matchRules.version, MATCH_POOLS, board)).toMatchInlineSnapshot(
    `"version 1: e4062ce5b9bd"`,
  );
});
