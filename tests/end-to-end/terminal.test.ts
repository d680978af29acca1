import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { clickText } from '../../scripts/card-player.js';
import { KEYS } from '../../scripts/pseudo-terminal.js';
import { run, startInTerminal } from '../support/program.js';
import { sampleHome } from '../support/samples.js';

const MODES_OFF = '\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?1049l';

async function inGame(options = {}) {
  const terminal = startInTerminal(['match', '--profile', 'Tiger'], {
    home: sampleHome(),
    ...options,
  });
  await terminal.waitFor('Pause or exit');
  expect(terminal.restored).toBe(false);
  return terminal;
}

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s ends the game and undoes the modes in reverse',
  async (signal) => {
    const home = sampleHome();
    const terminal = await inGame({ home });
    terminal.process.kill(signal);
    expect(await terminal.exited).toBe(0);
    expect(terminal.output.endsWith(MODES_OFF)).toBe(true);
    expect(JSON.parse((await run(['history', '--json'], { home })).stdout)[0]).toMatchObject({
      score: 0,
      ended: true,
    });
  },
);

test('a crash restores the terminal, and then says so with no stack trace', async () => {
  const fault = encodeURIComponent("process.on('SIGUSR2', () => { throw new Error('planted'); })");
  const terminal = await inGame({
    env: { NODE_OPTIONS: `--import=data:text/javascript,${fault}` },
  });
  terminal.process.kill('SIGUSR2');
  expect([await terminal.exited, terminal.restored]).toEqual([1, true]);
  expect(terminal.text.trim()).toBe('memoruno has a bug: planted');
});

test.runIf(process.platform === 'linux')(
  'Ctrl-Z gives the terminal back, and the game returns paused',
  async () => {
    const terminal = await inGame();
    terminal.type(KEYS.ctrlZ);
    await terminal.waitFor(() => terminal.restored);
    await expect
      .poll(() => readFileSync(`/proc/${terminal.process.pid}/status`, 'utf8'))
      .toContain('stopped');
    terminal.process.kill('SIGCONT');
    await clickText(terminal, 'Carry on');
    await terminal.waitFor('Level 1 of 7');
    expect(terminal.restored).toBe(false);
  },
);

test.each([
  [{}, [], ['2']],
  [{ COLORTERM: '' }, [], ['5']],
  [{ COLORTERM: '', CI: 'true' }, [], ['5']],
  [{}, ['--color', '256'], ['5']],
  [{ COLORTERM: '' }, ['--color', 'true'], ['2']],
  [{ NO_COLOR: '1' }, [], []],
  [{ COLORTERM: '', TMUX: '1', TERM: 'tmux-256color' }, ['--color', 'none'], []],
])('with %j and %j, the kinds of colour sent are %j', async (env, flags, kinds) => {
  const terminal = startInTerminal(['couples', ...flags], { env });
  await terminal.waitFor('Q Exit');
  const sent = Array.from(
    terminal.output.matchAll(/(?:\[|\[1;|\[22;)[34]8;(\d);/g),
    ([, kind]) => kind,
  );
  expect([...new Set(sent)]).toEqual(kinds);
});

test.each([[[]], [['couples']], [['match']], [['replay', 'last']]])(
  '%j in a pipe says in one line that it needs a terminal',
  async (args) => {
    expect(await run(args, { home: sampleHome() })).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^.*needs? a terminal.*\n$/),
    });
  },
);

test('the launcher starts a card game, comes back from it, and hands the terminal to Arrows', async () => {
  const terminal = startInTerminal([]);
  await clickText(terminal, 'Couples');
  await terminal.waitFor('Animals');
  terminal.type('q');
  await terminal.waitFor('Arrows');
  terminal.type(`${KEYS.left}\r`);
  await terminal.waitFor('turn two cards');
  terminal.type(`q${KEYS.left}\r`);
  await terminal.waitFor('PRACTICE', 60_000);
  terminal.type(KEYS.ctrlC);
  expect([await terminal.exited, terminal.restored]).toEqual([0, true]);
});

test.each([
  ['--help', 'games/table', /zod|terminal\/widgets|rules\/rules/],
  ['couples', 'couples/app', /zod|match\/app/],
  ['match', 'match/app', /zod|couples\/app/],
  ['history', 'match/rules/rules', /terminal\/widgets|pages\//],
])('%s loads %s, and no hardware library', async (command, wanted, unwanted) => {
  // Node names every file that it loads, and each file of the bundle names its sources.
  const { stderr } = await run([command], { env: { NODE_DEBUG: 'esm,module' } });
  const sources = [...new Set(stderr.match(/dist\/bundle\/[\w-]+\.js/g))].flatMap(
    (file) => readFileSync(file, 'utf8').match(/^\/\/ src\/.*/gm) ?? [],
  );
  const loaded = [...sources, ...new Set(stderr.match(/node_modules\/@?[\w-]+/g))].join('\n');
  expect(loaded).toContain(wanted);
  expect(loaded).not.toMatch(unwanted);
  expect(loaded).not.toMatch(/johnny-five|serialport|avr8js|firmata-io/);
});
