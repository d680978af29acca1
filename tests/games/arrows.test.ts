import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advance, replay } from '../../src/engine/replay.js';
import { arrows } from '../../src/games/arrows/rules/rules.js';
import { PRACTICE_DEFAULTS } from '../../src/games/arrows/rules/settings.js';
import { BUTTONS } from '../../src/hardware/buttons.js';

const practice = (changes = {}) => ({ mode: 'practice', ...PRACTICE_DEFAULTS, ...changes });
const story = (level, scoreToBeat = 0) => ({ mode: 'story', level, scoreToBeat });

/** Plays from the views alone. */
class Player {
  now = 0;
  constructor(settings, seed = 1) {
    this.state = arrows.start(settings, seed);
  }
  get view() {
    return arrows.view(this.state, this.now);
  }
  wait(ms) {
    this.state = advance(arrows, this.state, (this.now += ms));
  }
  press(...buttons) {
    for (const button of buttons) this.state = arrows.play(this.state, button, this.now);
  }
  watch() {
    const symbols = [];
    while (this.view.screen === 'show') {
      if (this.view.symbol) symbols.push(this.view.symbol);
      this.wait(arrows.deadline(this.state) - this.now);
    }
    return symbols;
  }
  clearRound() {
    const symbols = this.watch();
    this.press(...symbols);
    this.wait(500);
    return symbols;
  }
}

describe('a round', () => {
  test('shows each symbol for D, with a blank of 200 ms after it, and then asks', () => {
    const player = new Player(practice({ length: 2 }));
    const seen = [999, 1, 199, 1, 1000, 199, 1].map((ms) => {
      player.wait(ms);
      return player.view.screen === 'show' ? [player.view.position, !!player.view.symbol] : 'ask';
    });
    expect(seen).toEqual([
      [1, true],
      [1, false],
      [1, false],
      [2, true],
      [2, false],
      [2, false],
      'ask',
    ]);
  });

  test.each([2, 3, 4, 5])('with M = %i draws on the first symbols of the set', (symbols) => {
    const drawn = new Set(new Player(practice({ symbols, length: 99 })).watch());
    expect(drawn).toEqual(new Set(['left', 'up', 'right', 'down', 'select'].slice(0, symbols)));
  });

  test('a seed deals what stored games were dealt', () => {
    expect(new Player(practice({ symbols: 5, length: 6 }), 7).watch().join()).toBe(
      'left,right,select,right,right,up',
    );
  });

  test('presses during the show do nothing', () => {
    const { state } = new Player(practice());
    expect(arrows.play(state, 'left', 10)).toBe(state);
  });

  test('a mistake is judged only after N presses', () => {
    const player = new Player(practice());
    player.watch();
    player.press('down', 'down');
    expect(player.view).toEqual({ screen: 'answer', pressed: ['down', 'down'], remaining: 1 });
    player.press('down');
    expect(player.view).toMatchObject({ verdict: 'wrong', left: 'menu', right: 'retry' });
  });

  test('each press restarts T, and running out is too slow', () => {
    const player = new Player(practice());
    player.watch();
    player.wait(1999);
    player.press('left');
    player.wait(1999);
    expect(player.view.screen).toBe('answer');
    player.wait(1);
    expect(player.view).toMatchObject({ verdict: 'too-slow', right: 'retry' });
  });

  test('a result ignores presses for its first 500 ms', () => {
    const player = new Player(practice());
    player.press(...player.watch());
    player.wait(499);
    player.press('left');
    expect(player.view.screen).toBe('result');
    player.wait(1);
    player.press('left');
    expect(arrows.outcome(player.state)).toEqual({ score: 0, levels: 1, over: true });
  });

  test('a round that is shown afresh keeps its length and the score', () => {
    const player = new Player(story('easy'));
    player.clearRound();
    player.press('right');
    player.press(player.watch()[0], 'reshow');
    expect(player.watch()).toHaveLength(6);
    expect(arrows.outcome(player.state).score).toBe(10);
  });
});

test('practice goes on with N+1, up to 99, and retries with N', () => {
  const player = new Player(practice({ length: 98 }));
  player.watch();
  player.wait(2500);
  const lengths = [1, 2, 3].map(() => (player.press('right'), player.clearRound().length));
  expect(lengths).toEqual([98, 99, 99]);
});

describe('story', () => {
  test.each([
    ['easy', 5, 2800, 3000, 10],
    ['medium', 6, 1800, 2000, 36],
    ['hard', 7, 1200, 1500, 84],
  ])('%s starts with N = %i, D = %i, T = %i and gives %i points', (level, n, d, t, points) => {
    const player = new Player(story(level));
    const symbols = player.watch();
    expect([symbols.length, player.now]).toEqual([n, n * (d + 200)]);
    expect(arrows.deadline(player.state) - player.now).toBe(t);
    player.press(...symbols);
    expect(player.view).toMatchObject({ score: points, left: 'save', right: 'next' });
  });

  test('the score is the best round, and a win goes straight to the initials', () => {
    const player = new Player(story('hard'));
    const rounds = [];
    while (player.view.screen !== 'initials') {
      player.press('right');
      rounds.push([player.clearRound().length, arrows.outcome(player.state).score]);
    }
    // prettier-ignore
    expect(rounds).toEqual([
      [7, 84], [8, 96], [9, 108], [10, 120], [11, 132], [12, 144],
      [6, 144], [7, 144], [8, 144], [9, 144], [10, 150], [11, 165], [12, 180],
    ]);
  });

  test('a win that does not rank offers only the menu', () => {
    const player = new Player(story('hard', 180));
    for (let round = 0; round < 13; round++) {
      player.press('right');
      player.clearRound();
    }
    expect(player.view).toMatchObject({ verdict: 'correct', left: 'menu', right: null });
  });

  test('a tie with the ranking offers no saving', () => {
    const player = new Player(story('easy', 10));
    player.clearRound();
    expect(player.view.left).toBe('menu');
  });

  test('a wrong answer ends the story, unsaved', () => {
    const player = new Player(story('easy'));
    player.clearRound();
    player.press('right');
    player.press(...player.watch().fill('down'));
    player.wait(500);
    player.press('right');
    expect(player.view).toMatchObject({ verdict: 'wrong', score: 10, left: 'menu', right: null });
    player.press('left');
    expect(player.view).toEqual({ screen: 'over', score: 10, savedAs: null });
  });

  test('initials are walked and wrapped with the four arrows', () => {
    const player = new Player(story('easy'));
    player.clearRound();
    player.press('left', 'up', 'up', 'left', 'down', 'select');
    expect(player.view).toEqual({ screen: 'over', score: 10, savedAs: 'CAZ' });
  });
});

test('a replay is the game that was played', () => {
  const settings = fc.constantFrom(practice({ length: 1, showMs: 100 }), story('hard'));
  const moves = fc.array(fc.tuple(fc.nat(1500), fc.constantFrom(...BUTTONS, 'reshow')), {
    size: 'large',
  });
  fc.assert(
    fc.property(settings, fc.nat(), moves, (settings, seed, inputs) => {
      const player = new Player(settings, seed);
      const record = { rulesVersion: 1, settings, seed, moves: [] };
      for (const [gap, move] of inputs) {
        player.wait(gap);
        const before = player.state;
        player.press(move);
        if (player.state !== before) record.moves.push({ at: player.now, move });
      }
      expect(replay(arrows, JSON.parse(JSON.stringify(record)), player.now)).toEqual(player.state);
    }),
  );
});

test('a record made by other rules is refused', () => {
  const record = { rulesVersion: 2, settings: practice(), seed: 1, moves: [] };
  expect(() => replay(arrows, record)).toThrow('needs version 2');
});
