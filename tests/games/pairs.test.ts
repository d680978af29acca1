import fc from 'fast-check';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { MAX_SEED, Random } from '../../src/engine/random.js';
import { MAX_CARDS } from '../../src/games/couples/rules/levels.js';
import { layOut, pick, viewCards } from '../../src/games/pairs/rules/card-grid.js';
import { dealInRotation, themeDeck, type Deal } from '../../src/games/pairs/rules/deal.js';
import { PICTURES, THEMES } from '../../src/games/pairs/rules/pictures.js';
import { playWithPerfectMemory } from './players.js';

describe('the catalogue', () => {
  it('deals at least 400 pictures, in at least six themes of 40 or more', () => {
    expect(THEMES.length).toBeGreaterThanOrEqual(6);
    expect(THEMES.flatMap(themeDeck).length).toBeGreaterThanOrEqual(400);
    for (const theme of THEMES) expect(themeDeck(theme).length).toBeGreaterThanOrEqual(40);
  });

  it('has no emoji and no name twice', () => {
    expect(new Set(PICTURES.map(({ emoji }) => emoji)).size).toBe(PICTURES.length);
    expect(new Set(PICTURES.map(({ name }) => name)).size).toBe(PICTURES.length);
  });

  it('has only emoji that are one code point and two columns wide', () => {
    for (const { emoji } of PICTURES) {
      expect(emoji).toMatch(/^\p{Emoji_Presentation}$/u);
      expect(stringWidth(emoji)).toBe(2);
    }
  });
});

describe('a theme in rotation', () => {
  it.each(THEMES)('%s fills any board, and repeats no picture before its turn', (theme) => {
    const counts = fc.array(fc.integer({ min: 4, max: MAX_CARDS / 2 }), { minLength: 12 });
    fc.assert(
      fc.property(fc.nat(MAX_SEED), counts, (seed, levels) => {
        const random = new Random(seed);
        const turns = new Map(themeDeck(theme).map((picture) => [picture, 0]));
        let deal: Deal = { pictures: [], waiting: [] };
        for (const count of levels) {
          deal = dealInRotation(themeDeck(theme), deal.waiting, count, random);
          expect(new Set(deal.pictures).size).toBe(count);
          for (const each of deal.pictures) turns.set(each, (turns.get(each) ?? NaN) + 1);
          expect(Math.max(...turns.values()) - Math.min(...turns.values())).toBeLessThanOrEqual(1);
        }
      }),
      { numRuns: 20 },
    );
  });
});

describe('a perfect memory', () => {
  const GAMES = 5000;

  it.each([
    [2, 8 / 3],
    [3, 13 / 3],
    [4, 622 / 105],
    [8, 12.393],
    [18, 28.533],
  ])('clears %i pairs in %f turns on average', (pairs, exact) => {
    const random = new Random(pairs);
    let turns = 0;
    for (let game = 0; game < GAMES; game++) {
      let board = layOut(PICTURES.slice(0, pairs), random);
      playWithPerfectMemory(viewCards(board), (place) => {
        board = pick(board, place)?.board ?? board;
        return viewCards(board);
      });
      expect(board.pairsLeft).toBe(0);
      turns += board.turns;
    }
    // Three standard errors, where one game's turns vary by about 1 at most.
    expect(Math.abs(turns / GAMES - exact)).toBeLessThan(3 / Math.sqrt(GAMES));
  });
});
