import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clickText } from '../support/card-player.js';
import { BIN } from '../support/pseudo-terminal.js';
import { run, startInTerminal } from '../support/program.js';
import { journalPath, rewrite, SAMPLE_IDS, sampleHome } from '../support/samples.js';

async function printed(line, env = {}) {
  const { code, stdout, stderr } = await run(line.split(' '), { home: sampleHome(), env });
  expect([code, stderr]).toEqual([0, '']);
  return stdout;
}

test('with no games, the measures are null and a CSV still has its header', async () => {
  expect(JSON.parse((await run(['stats', '--json'])).stdout)).toEqual({
    games: 0,
    profiles: 0,
    highestScore: null,
    lowestScore: null,
    minDurationMs: null,
    maxDurationMs: null,
    totalDurationMs: null,
  });
  expect((await run(['history', '--csv'])).stdout).toBe(
    'id,game,profile,profileId,startedAt,durationMs,score,levels,setup,ended\n',
  );
});

test.each([
  ['stats', /Games +3\nProfiles +1\n.*\nLowest score +14\n/],
  ['stats --game ARROWS --csv', /^games,profiles,highestScore,.*\n1,1,14,14,(\d+),\1,\1\n$/],
  ['profiles', /^Name +Gender +Age +Colour +Games\nTiger +Not said +6 +Yellow +1\n$/],
  ['history', /Levels\n\S+ +Tiger +Match .* 100 +7\n.*Couples.*\n.*Arrows.*\n$/],
  ['history --profile tiger --csv', /ended\n[^,]+,match,Tiger,.*,100,7,,true\n$/],
  [
    `history ${SAMPLE_IDS.match.slice(-4)}`,
    /^Match · Tiger.*\n\nStep +Level +Click.*\n +1 +1 +R1C1 /,
  ],
  ['history last --game arrows --csv', /^number,level,move,atMs,durationMs\n1,1,(LEFT|UP),/],
  ['ranking', /Arrows +1 +ABC +14\nArrows +2 +- +0\n.*\nCouples +1 .*\nMatch +1 +Tiger +100/],
  ['ranking --profile Tiger --csv', /^game,place,name,score,setup,id\nmatch,1,Tiger,100,,.*\n$/],
])('%s', async (line, expected) => {
  expect(await printed(line)).toMatch(expected);
});

test('tables give local times, and JSON gives UTC', async () => {
  const [{ startedAt }] = JSON.parse(await printed('history --json', { TZ: 'Asia/Tokyo' }));
  const inTokyo = new Date(Date.parse(startedAt) + 9 * 3_600_000).toISOString();
  expect(await printed('history', { TZ: 'Asia/Tokyo' })).toContain(
    inTokyo.slice(0, 16).replace('T', ' '),
  );
});

test.each([
  ['couples --theme cars', 'animals, nature, food'],
  ['couples --play-time 3', 'from 15 to 600'],
  ['match --profile Fox', 'no profile "Fox". Choose from: Tiger.'],
  ['stats --profile \x1b[2J', 'no profile "\ufffd[2J"'],
  ['stats --game chess', 'arrows, couples, match'],
  ['stats --json --csv', 'cannot be used with'],
  ['history ../ranking', 'There is no game'],
  ['replay 20', 'fits 3 games'],
  ['replay last --speed 0', 'from 0.1 to 100'],
  ['stat', 'Did you mean stats?'],
])('%j is wrong usage, and the message says what would do', async (line, words) => {
  expect(await run(line.split(' '), { home: sampleHome() })).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(words),
  });
});

test('a damaged game is named on stderr and on the screen, and the rest still opens', async () => {
  const home = sampleHome();
  const path = journalPath(home, 'couples');
  rewrite(path, (text) => text.replace('"card"', '"c'));
  const { code, stdout, stderr } = await run(['stats', '--json'], { home });
  expect([code, JSON.parse(stdout).games]).toEqual([0, 2]);
  expect(stderr).toBe(`${path} is damaged at line 2. It is skipped and left as it is.\n`);
  expect((await run(['replay', SAMPLE_IDS.couples], { home })).code).toBe(2);
  const terminal = startInTerminal(['couples'], { home });
  await terminal.waitFor('Remember the cards');
  for (const text of ['Report', 'Best scores']) await clickText(terminal, text);
  await terminal.waitFor(`${SAMPLE_IDS.couples}.jsonl is damaged`);
});

test.each([
  ['arrows', /GAME OVER +14[^]*ABC/],
  ['couples', /Level 7.*Time is up/],
  ['match', /Score +100/],
])('replay plays a game of %s to its end', async (game, ending) => {
  const terminal = startInTerminal(['replay', SAMPLE_IDS[game], '--speed', '100'], {
    home: sampleHome(),
  });
  await terminal.waitFor('The end');
  expect(terminal.text).toMatch(ending);
  terminal.type('q');
  expect([await terminal.exited, terminal.restored]).toEqual([0, true]);
});

test.runIf(existsSync('/dev/full'))('a report that meets a full disk is a failure', () => {
  const { status, stderr } = spawnSync('sh', ['-c', `node "${BIN}" history --csv >/dev/full`], {
    env: { PATH: process.env.PATH, MEMORUNO_HOME: sampleHome() },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('could not be written')]);
});
