import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_SEED } from '../../src/engine/random.js';
import { replay } from '../../src/engine/replay.js';
import { MATCH_FLIP_MS, starsFor } from '../../src/games/match/rules/levels.js';
import { matchV1 } from '../../src/games/match/rules/rules.js';
import { VERSIONS } from '../../src/games/match/versions.js';
import { pairPlaces, playWithPerfectMemory, Table } from './players.js';

const newGame = (seed = 7) => new Table(matchV1, {}, seed);

type Game = ReturnType<typeof newGame>;

function click(game: Game, ...places: number[]): void {
  const { side } = game.view;
  game.play(...places.map((place) => ({ row: Math.floor(place / side), column: place % side })));
}

function solution(game: Game): number[] {
  return pairPlaces(game.state.board.pictures).flat();
}

describe('Match the Picture', () => {
  it('grows from 2x2 to 8x8, disables the middle of odd grids, and is worth 100 points', () => {
    const game = newGame();
    const grids = [];
    for (let level = 1; level <= 7; level++) {
      game.play('next');
      const { side, cards } = game.view;
      grids.push([side, cards.length, cards.findIndex(({ face }) => face === 'disabled')]);
      playWithPerfectMemory(cards, (place) => {
        game.wait(100);
        click(game, place);
        return game.view.cards;
      });
    }
    const middles = [-1, 4, -1, 12, -1, 24, -1];
    expect(grids).toEqual(middles.map((middle, index) => [index + 2, (index + 2) ** 2, middle]));
    expect(game.outcome).toEqual({ score: 100, levels: 7, over: true });
    expect(game.view.results.map(({ stars }) => stars)).toEqual([3, 3, 3, 3, 3, 3, 3]);

    const wonAt = game.now;
    game.wait(5000);
    game.play('next');
    expect(game.view).toMatchObject({ phase: 'won', gameMs: wonAt });
  });

  it('shows only the tiles that are picked, and hides two unlike ones again', () => {
    const game = newGame();
    const pictured = () => JSON.stringify(game.view).match(/\p{Emoji_Presentation}/gu) ?? [];
    expect(pictured()).toHaveLength(0);
    click(game, ...solution(game).slice(1, 3));
    game.wait(MATCH_FLIP_MS - 1);
    expect(pictured()).toHaveLength(2);
    game.wait(1);
    expect(pictured()).toHaveLength(0);
    expect(game.view).toMatchObject({ score: 0, turns: 1 });
  });

  it('ignores the middle tile, clicks off the grid, and going on too soon', () => {
    const game = newGame();
    click(game, ...solution(game));
    game.play('next');
    const before = game.state;
    game.play('next', { row: 1, column: 1 }, { row: 0, column: 3 }, { row: 1, column: -1 });
    game.play({ row: 3, column: 0 }, { row: 1 / 3, column: 0 });
    expect(game.state).toBe(before);
  });

  it('times the step, the level and the game, and waits at the end of a level', () => {
    const game = newGame();
    game.wait(700);
    click(game, ...solution(game).slice(0, 1));
    game.wait(300);
    expect(game.view).toMatchObject({ stepMs: 300, levelMs: 1000, gameMs: 1000 });
    click(game, ...solution(game).slice(1));
    game.wait(60_000);
    expect(game.view).toMatchObject({ phase: 'cleared', levelMs: 1000, gameMs: 61_000 });
    expect(game.view.results).toMatchObject([{ level: 1, turns: 2, stars: 3, durationMs: 1000 }]);
    game.play('next');
    game.wait(50);
    expect(game.view).toMatchObject({ level: 2, score: 2, turns: 0, stepMs: 50, levelMs: 50 });
  });

  it.each([
    [2, 4, 3],
    [2, 5, 2],
    [2, 7, 1],
    [8, 16, 3],
    [8, 17, 2],
    [8, 25, 2],
    [8, 26, 1],
  ])('gives %i pairs in %i turns %i stars', (pairs, turns, stars) => {
    expect(starsFor(turns, pairs)).toBe(stars);
  });

  it('lists each click in the history with its row, column and time', () => {
    const game = newGame();
    game.wait(400);
    click(game, ...solution(game));
    game.wait(1000);
    game.play('next');
    game.wait(250);
    game.play({ row: 2, column: 1 });
    const { seed, moves } = game.record;
    const steps = VERSIONS[0].withSettings({}).withMoves(seed, moves).moveRows();
    expect(steps.map(({ durationMs }) => durationMs)).toEqual([400, 0, 0, 0, 250]);
    expect(steps[4]).toMatchObject({ number: 5, level: 2, atMs: 1650, move: 'R2C1' });
  });

  it('plays back exactly as it was played', () => {
    const turns = fc.array(fc.tuple(fc.nat(1500), fc.nat(11)), { size: 'medium' });
    fc.assert(
      fc.property(fc.nat(MAX_SEED), turns, (seed, steps) => {
        const game = newGame(seed);
        for (const [pause, place] of steps) {
          game.wait(pause);
          if (place === 11) game.play('next');
          else click(game, ...(place === 10 ? solution(game) : [place]));
        }
        expect(replay(matchV1, game.record, game.now)).toEqual(game.state);
      }),
    );
  });
});
