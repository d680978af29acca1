import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { replay } from '../../src/engine/replay.js';
import { ArrowsConsole } from '../../src/games/arrows/console.js';
import { arrows } from '../../src/games/arrows/rules/rules.js';
import { SymbolWatcher } from '../../src/games/arrows/testing/symbol-watcher.js';
import { Panel } from '../../src/hardware/panel.js';
import { applyToRanking, EMPTY_RANKING } from '../../src/records/ranking.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

function setUp(panel = new Panel()) {
  const games = [];
  let ranking = EMPTY_RANKING;
  const watcher = new SymbolWatcher();
  panel.on('frame', (frame) => watcher.look(frame));
  const game = new ArrowsConsole(panel, {
    ranking: { read: () => ranking, write: (event) => (ranking = applyToRanking(ranking, event)) },
    nextSeed: () => 1,
    startLog(start) {
      const record = { ...start, moves: [] };
      games.push(record);
      return {
        move: (at, move) => record.moves.push({ at, move }),
        end: (end) => (record.end = end),
      };
    },
  });
  const tap = (...buttons) => buttons.forEach((button) => panel.tap(button));
  return { panel, game, games, watcher, tap, top: () => panel.frame.rows[0] };
}

test('D and T start when the frame is on the LCD, not when it is queued', async () => {
  class SlowPanel extends Panel {
    show(frame) {
      super.show(frame);
      return new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
  const { tap, top } = setUp(new SlowPanel());
  tap('right', 'select');
  await pass(3 * (50 + 1000 + 200) - 1);
  expect(top()).toContain('WATCH');
  await pass(1 + 50 + 1999);
  expect(top()).toContain('ENTER ANSWER');
  await pass(1);
  expect(top()).toContain('TOO SLOW');
});

test('a held UP repeats in the settings until it is let go', async () => {
  const { panel, tap, top } = setUp();
  tap('right', 'right', 'right');
  panel.emit('press', 'up');
  await pass(1000);
  panel.emit('release', 'up');
  await pass(1000);
  expect(top()).toContain('N = 11');
});

test('a held UP never repeats in an answer', async () => {
  const { panel, tap, top } = setUp();
  tap('right', 'select');
  await pass(3600);
  panel.emit('press', 'up');
  await pass(1500);
  expect(top()).toBe('ENTER ANSWER   2');
});

test('time stands while the board is away, and the round is then shown afresh', async () => {
  const { panel, tap, top } = setUp();
  tap('right', 'select');
  await pass(4000);
  panel.emit('lost', 'gone');
  await pass(60_000);
  tap('left');
  expect(top()).toBe('ENTER ANSWER   3');
  panel.emit('back');
  expect(top()).toBe('WATCH        1/3');
});

test('a board that goes quiet just before T runs out does not make the player too slow', async () => {
  const { panel, tap, top } = setUp();
  panel.confirm = async () => {
    await new Promise((resolve) => setTimeout(resolve, 1500));
    panel.emit('lost', 'silent');
  };
  tap('right', 'select');
  await pass(60_000);
  expect(top()).toContain('ENTER ANSWER');
});

test('a saved story is ranked, and its log replays to the same end', async () => {
  const { games, watcher, tap, top } = setUp();
  tap('left', 'right', 'select');
  await pass(15_100);
  tap(...watcher.seen);
  await pass(500);
  tap('left', 'up', 'select');
  expect(top()).toBe('↕1. BAA       10');
  await pass(1);
  expect(games[0].end).toEqual({ score: 10, levels: 1, durationMs: 15_600 });
  expect(arrows.view(replay(arrows, games[0]), 0)).toEqual({
    screen: 'over',
    score: 10,
    savedAs: 'BAA',
  });

  tap('left', 'up', 'up', 'select', 'left', 'left');
  expect(top()).toBe('↕1. ---        0');
});

test('a press is echoed before anything is written', async () => {
  const { games, tap, top } = setUp();
  tap('right', 'select');
  expect([top(), games]).toEqual(['WATCH        1/3', []]);
  await pass(3600);
  tap('up');
  expect([top(), games[0].moves]).toEqual(['ENTER ANSWER   2', []]);
  await pass(1);
  expect(games[0].moves).toEqual([{ at: 3600, move: 'up' }]);
});

test('stopping keeps the game that was under way, and leaves no timer', async () => {
  const { game, games, tap } = setUp();
  tap('right', 'select');
  await pass(700);
  game.stop();
  expect(games[0].end).toEqual({ score: 0, levels: 0, durationMs: 700 });
  expect(vi.getTimerCount()).toBe(0);
});
