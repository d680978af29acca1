import { earlyWrites } from '../support/circuits.js';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../../src/engine/replay.js';
import { arrows } from '../../src/games/arrows/rules/rules.js';
import { namedRig } from '../../src/circuit/rig/rig.js';
import { IMAGES, startGame, VERSIONS } from '../support/board.js';

test.each(VERSIONS)(
  'a story game on firmware %s is ranked, and its journal replays',
  async (version) => {
    const game = await startGame({ image: IMAGES[version] });
    await game.pressAll('left right up select');
    await game.watch();
    await game.answer('correct');
    await game.rows('CORRECT       84', '<SAVE      NEXT>');
    await game.wait(600);
    await game.pressAll('left up select');
    await game.rows('↕1. BAA       84', '<BACK');
    expect(await earlyWrites(game.simulator)).toBe(0);

    const [file] = readdirSync(join(game.home, 'games'));
    const [header, ...lines] = readFileSync(join(game.home, 'games', file), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const { end } = lines.pop();
    const outcome = arrows.outcome(replay(arrows, { ...header, moves: lines }));
    expect([end.score, outcome]).toEqual([84, { score: 84, levels: 1, over: true }]);
  },
);

test.each([
  ['keypad-shield', 'plain'],
  ['rgb-shield', 'red'],
])('on the %s, no answer is too slow', async (kind, light) => {
  const game = await startGame({ rig: namedRig(kind) });
  await game.pressAll('right right right down down select');
  expect(await game.watch()).toHaveLength(1);
  await game.rows('TOO SLOW', '<MENU     RETRY>');
  expect(game.simulator.lcd.light).toBe(light);
});
