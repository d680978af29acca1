import { describe, expect, test } from 'vitest';
import { clicker, findBacks, inPairs, matchBoards } from '../support/card-player.js';
import { KEYS } from '../support/pseudo-terminal.js';
import { screenCells } from '../support/screen-cells.js';
import { capitalised } from '../../src/records/wording.js';
import { startInTerminal } from '../support/program.js';
import { sampleHome } from '../support/samples.js';

const MATCH = ['match', '--profile', 'Tiger', '--seed', '7', '--theme', 'favourites'];
const [BOARD] = matchBoards(7, 'favourites');
const KITTY_ANSWER = '\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c';
const startMatch = (options, flags = []) =>
  startInTerminal([...MATCH, ...flags], { home: sampleHome(), ...options });
const hasGraphics = ({ output }) => /a=t,|#\d+;2;/.test(output);

/** The characters that stand where pictures are. */
function textUnderPictures({ emulator, graphics }) {
  const covered = new Set(graphics.pictures.flatMap(({ cells }) => [...cells]));
  return screenCells(emulator).filter(({ x, y, text }) => covered.has(y * 1000 + x) && text.trim());
}

describe.each(['kitty', 'sixel'])('a terminal that says it has %s', (graphics) => {
  test('gets pictures, and none is left over a back, a pause, a menu, a small window or the shell', async () => {
    const terminal = startMatch({ graphics });
    const backs = (count) =>
      terminal.waitFor(
        () => terminal.graphics.pictures.length > 0 && findBacks(terminal).length === count,
      );
    await backs(4);
    const [one, , other] = inPairs(BOARD);
    (await clicker(terminal, BOARD))(one, other);
    await backs(2);
    await backs(4);
    terminal.type('p');
    await backs(0);
    terminal.type(`m${KEYS.right}${KEYS.right}`);
    await terminal.waitFor('Statistics');
    await expect.poll(() => textUnderPictures(terminal)).toEqual([]);
    terminal.resize(50, 10);
    await terminal.waitFor('It needs 78x22');
    terminal.resize(120, 40);
    await terminal.waitFor('Statistics');
    terminal.type('m\r');
    await backs(4);
    await expect.poll(() => textUnderPictures(terminal)).toEqual([]);
    terminal.type(KEYS.ctrlC);
    expect([await terminal.exited, terminal.restored, terminal.text.trim()]).toEqual([0, true, '']);
    // Sixels go with the alternate screen, and must never have touched its last row.
    if (graphics === 'kitty')
      expect([terminal.graphics.pictures, terminal.graphics.held]).toEqual([[], 0]);
    else expect(terminal.graphics.lowestRow).toBeLessThan(39);
  });

  test('gets them on a title page and in a playback', async () => {
    for (const args of [[], ['replay', 'last']]) {
      const terminal = startInTerminal(args, { graphics, home: sampleHome() });
      await terminal.waitFor(() => terminal.graphics.pictures.length > 3);
    }
  });

  test('is overruled by --pictures, which also overrules silence', async () => {
    const forced = startMatch({ mute: true }, ['--pictures', graphics]);
    await forced.waitFor(() => forced.graphics.pictures.length >= 4);
    const terminal = startMatch({ graphics }, ['--pictures', 'emoji']);
    (await clicker(terminal, BOARD))(0);
    await terminal.waitFor(BOARD.pictures[0].emoji);
    expect(terminal.output).not.toContain('\x1b[c');
  });
});

test.each([
  ['never', ''],
  ['wrongly', '\x1b_Gi=31;EINVAL:quit\x1b\\\x1b[6;q\x1bP1$r0m\x1b\\\x1b[?1;2c'],
])('a terminal that answers %s gets blocks at once, and no stray key', async (_, answer) => {
  const terminal = startMatch({ mute: true });
  const click = await clicker(terminal, BOARD);
  terminal.type(answer);
  click(...inPairs(BOARD).slice(0, 2));
  await terminal.waitFor(`${capitalised(BOARD.pictures[0].name)}!`);
  await terminal.waitFor(/A pair![^]*Score +1/);
  await terminal.waitFor(/[▁▂▃▅▇▖▗▘▝]/);
  expect(hasGraphics(terminal)).toBe(false);
});

test('an answer that comes after the player has left does not reach the shell', async () => {
  const terminal = startInTerminal([], { mute: true });
  await terminal.waitFor('Exit');
  terminal.type(`q${KITTY_ANSWER.slice(0, 5)}`);
  await terminal.waitFor(() => terminal.restored);
  terminal.type(KITTY_ANSWER.slice(5));
  expect([await terminal.exited, terminal.text.trim(), hasGraphics(terminal)]).toEqual([
    0,
    '',
    false,
  ]);
});

test.each([{ TMUX: '1' }, { TERM: 'screen-256color' }, { TERM: 'linux' }, { NO_COLOR: '1' }])(
  'with %j nothing is asked',
  async (env) => {
    const terminal = startInTerminal([], { env, graphics: 'kitty' });
    await terminal.waitFor('Exit');
    for (const question of ['\x1b_G', '\x1b[c']) expect(terminal.output).not.toContain(question);
  },
);
