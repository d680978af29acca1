import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_SEED } from '../../src/engine/random.js';
import { replay } from '../../src/engine/replay.js';
import {
  CLEARED_MS,
  couplesLevel,
  DEFAULT_COUPLES_SETTINGS,
  type CouplesSettings,
} from '../../src/games/couples/rules/levels.js';
import { couplesV1 } from '../../src/games/couples/rules/rules.js';
import { themeDeck } from '../../src/games/pairs/rules/deal.js';
import { pairPlaces, Table } from './players.js';

function newGame(options: Partial<CouplesSettings> = {}, seed = 7) {
  return new Table(couplesV1, { ...DEFAULT_COUPLES_SETTINGS, ...options }, seed);
}

type Game = ReturnType<typeof newGame>;

function inPlay(options: Partial<CouplesSettings> = {}): Game {
  const game = newGame(options);
  game.wait(game.view.timeLeftMs);
  return game;
}

/** The cards pair by pair: 0 and 1 are alike, 1 and 2 are not. */
function solution(game: Game): number[] {
  return pairPlaces(game.state.board.pictures).flat();
}

function pickCards(game: Game, cards: number[]): void {
  game.play(...cards.map((card) => ({ card })));
}

function shown(game: Game): string[] {
  return game.view.cards.filter((card) => 'picture' in card).map(({ face }) => face);
}

describe('Couples', () => {
  it.each([
    [1, 8, 6000, 60_000, 7500],
    [4, 8, 5700, 57_750, 7219],
    [5, 12, 5600, 57_000, 4750],
    [10, 16, 5100, 53_250, 3328],
    [50, 48, 1100, 23_250, 484],
    [200, 48, 1000, 15_000, 313],
  ])('has at level %i: %i cards, %i ms to look, %i ms to play', (level, ...figures) => {
    const [cards, memoriseMs, playMs, penaltyMs] = figures;
    const expected = { cards, memoriseMs, playMs, penaltyMs, pairPoints: 10 * level };
    expect(couplesLevel(DEFAULT_COUPLES_SETTINGS, level)).toEqual(expected);
  });

  it('shows every card for the memorise time, then hides them and starts the clock', () => {
    const game = newGame({ memoriseMs: 3000, playMs: 20_000 });
    game.wait(2999);
    expect(shown(game)).toHaveLength(8);
    expect(game.view).toMatchObject({ phase: 'memorise', timeLeftMs: 1, timeTotalMs: 3000 });
    expect(couplesV1.play(game.state, { card: 0 }, game.now)).toBe(game.state);
    game.wait(1);
    expect(game.view).toMatchObject({ phase: 'play', timeLeftMs: 20_000, timeTotalMs: 20_000 });
    expect(JSON.stringify(game.view)).not.toMatch(/\p{Emoji_Presentation}/u);
  });

  it('takes the penalty for a wrong pair, and turns it back after the flip time', () => {
    const game = inPlay({ flipMs: 400 });
    pickCards(game, solution(game).slice(1, 3));
    expect(game.view).toMatchObject({ timeLeftMs: 52_500, score: 0 });
    game.wait(399);
    expect(shown(game)).toEqual(['wrong', 'wrong']);
    game.wait(1);
    expect(shown(game)).toEqual([]);
  });

  it.each([
    ['a third card', 4],
    ['one of its cards', 1],
  ])('turns a wrong pair back at once on a pick of %s, which stays up', (_, third) => {
    const game = inPlay();
    const cards = solution(game);
    pickCards(game, [...cards.slice(1, 3), ...cards.slice(third, third + 1)]);
    expect(shown(game)).toEqual(['up']);
    game.wait(2000);
    expect(shown(game)).toEqual(['up']);
  });

  it('ignores a pick of a found card, of the open card, or of no card', () => {
    const game = inPlay();
    const picked = solution(game).slice(0, 3);
    pickCards(game, picked);
    for (const card of [...picked, -1, 8, 0.5, NaN]) {
      expect(couplesV1.play(game.state, { card }, game.now)).toBe(game.state);
    }
  });

  it('scores the pairs and the whole seconds left, then deals the next level', () => {
    const game = inPlay();
    game.wait(10_001);
    pickCards(game, solution(game));
    game.wait(CLEARED_MS - 1);
    expect(game.view).toMatchObject({ phase: 'cleared', bonus: 49, timeLeftMs: 49_999 });
    expect(game.outcome).toEqual({ score: 89, levels: 1, over: false });
    game.wait(1);
    expect(game.view).toMatchObject({ phase: 'memorise', level: 2, timeLeftMs: 5900 });
  });

  it('is lost when the clock runs out, even with a wrong pair up', () => {
    const game = inPlay();
    game.wait(52_000);
    pickCards(game, solution(game).slice(1, 3));
    game.wait(499);
    expect(game.outcome.over).toBe(false);
    game.wait(1);
    expect(game.outcome).toEqual({ score: 0, levels: 0, over: true });
  });

  it('is lost when a penalty takes the last of the time', () => {
    const game = inPlay();
    game.wait(52_500);
    pickCards(game, solution(game).slice(1, 3));
    expect(game.view).toMatchObject({ phase: 'over', timeLeftMs: 0 });
  });

  it('never runs out of levels, and shows the whole theme before any picture again', () => {
    const game = newGame({ theme: 'food' });
    const deck = themeDeck('food');
    const met = new Set();
    let dealt = 0;
    for (let level = 1; level <= 70; level++) {
      game.state.board.pictures.forEach((picture) => met.add(picture));
      dealt += game.view.pairsLeft;
      expect(met.size).toBe(Math.min(dealt, deck.length));
      game.wait(game.view.timeLeftMs);
      pickCards(game, solution(game));
      game.wait(CLEARED_MS);
    }
    expect(game.view).toMatchObject({ level: 71, pairsLeft: 24 });
    expect(met).toEqual(new Set(deck));
  });

  it('plays back exactly as it was played', () => {
    const turns = fc.array(fc.tuple(fc.nat(3000), fc.nat(8)), { size: 'medium' });
    fc.assert(
      fc.property(fc.nat(MAX_SEED), turns, (seed, steps) => {
        const game = newGame({}, seed);
        for (const [pause, card] of steps) {
          game.wait(pause);
          pickCards(game, card === 8 ? solution(game) : [card]);
        }
        expect(replay(couplesV1, game.record, game.now)).toEqual(game.state);
      }),
    );
  });
});
