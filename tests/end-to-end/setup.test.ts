import { outputsOn } from '../support/circuits.js';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firmataPath } from '../../scripts/firmware-images.js';
import { KEYS } from '../support/pseudo-terminal.js';
import { TEST_FRAME } from '../../src/board/doctor/examine.js';
import { WIRING_ORDER } from '../../src/hardware/buttons.js';
import { chooseRig } from '../../src/circuit/rig/choose-rig.js';
import { planRig } from '../../src/circuit/rig/plan-rig.js';
import { wiringOf } from '../../src/circuit/rig/wiring.js';
import { RigFile } from '../../src/records/files/rig-file.js';
import { BLANK, BLINK, serialTest, startSerialUno, watchLcd } from '../support/board.js';
import { run, start, startInTerminal, temporaryFolder } from '../support/program.js';

const WINDOW = { columns: 140, rows: 70 };

/** Answers each question when it stands in the last line. */
async function converse(terminal, ...dialogue) {
  for (const [question, answer] of dialogue) {
    await terminal.waitFor(() => question.test(terminal.text.trimEnd()), 60_000);
    const lines = terminal.output.split('\n').length;
    terminal.type(`${answer}\r`);
    await terminal.waitFor(() => terminal.output.split('\n').length > lines);
  }
}

const choose = (heading, answer) => [
  new RegExp(`${heading}.*(\\n  \\d.*)+\\nWhich number\\? \\[1\\]$`),
  answer,
];

async function pressEach(terminal, uno) {
  for (const button of WIRING_ORDER) {
    await terminal.waitFor(`Press ${button.toUpperCase()}`);
    await uno.tap(button, 100);
  }
}

async function winRound(uno) {
  for (const symbol of await watchLcd(uno)) await uno.tap(symbol, 100, 200);
  await expect.poll(() => uno.lcd.rows[0]).toContain('CORRECT');
}

serialTest(
  'setup takes a blank Uno with an Elegoo kit, and a stick mounted sideways, to a won round',
  async () => {
    const planned = planRig('elegoo', { joystick: true, leds: 4, sounder: 'buzzer' });
    const rig = chooseRig({ joystick: 'A1,A0,2', joystickFlip: 'x' }, planned);
    const { uno, port } = await startSerialUno({ image: BLANK, rig });
    const home = temporaryFolder();
    const terminal = startInTerminal(['setup', '--port', port], { home, ...WINDOW });
    await converse(
      terminal,
      [/Put StandardFirmata on it\? \[Y\/n\]$/, ''],
      choose('in your box', 'elegoo'),
      choose('play with', '2'),
      choose('Lights', 'four'),
      choose('Sound', '2'),
      [/wired already\? \[y\/N\]$/, ''],
      [/Unplug the USB cable.*$/, ''],
      ...wiringOf(planned).map((_, index) => [
        new RegExp(`${index + 1} of \\d.*(\\n  .*)+\\nPress Enter.*$`),
        '',
      ]),
      [/Plug the USB cable in again.*$/, ''],
      [/Can you read it\? \[Y\/n\]$/, 'n'],
    );
    expect(terminal.text).toMatch(/LCD pin 4 \(RS\) ─+► D7/);
    expect(uno.lcd.rows).toEqual(TEST_FRAME.rows);
    await converse(terminal, [/it is the contrast[^]*Can you read it\? \[Y\/n\]$/, 'y']);
    await pressEach(terminal, uno);
    for (const name of ['up', 'down', 'left', 'right', 'sounder']) {
      await expect.poll(() => outputsOn(uno)).toEqual([name]);
      await converse(terminal, [
        new RegExp(`(${name.toUpperCase()} LED lit.*|beep\\?) \\[Y/n\\]$`),
        '',
      ]);
    }
    await converse(terminal, [/Press Enter to start\.$/, '']);
    await winRound(uno);
    terminal.type('q');
    expect([await terminal.exited, terminal.restored, new RigFile({ home }).rig]).toEqual([
      0,
      true,
      rig,
    ]);
  },
);

serialTest('setup can be left and taken up again, and waits for a wire to be mended', async () => {
  const rig = chooseRig({ rig: 'starter-kit', pins: '7,6,8,9,10' });
  const { uno, port } = await startSerialUno({ rig, held: ['left'] });
  const home = temporaryFolder();
  const first = startInTerminal(['setup', '--port', port], { home, ...WINDOW });
  await converse(
    first,
    choose('in your box', '7'),
    [/from 1 to 5.*\n.*$/, '2'],
    choose('play with', ''),
    choose('Lights', ''),
    choose('Sound', ''),
  );
  await first.waitFor('wired already');
  first.type(KEYS.ctrlC);
  expect([await first.exited, first.text]).toEqual([
    1,
    expect.stringContaining('takes it up again'),
  ]);

  const terminal = startInTerminal(['setup', '--port', port], { home, ...WINDOW });
  await converse(
    terminal,
    [/starter-kit, buttons. Go on.*$/, ''],
    [/wired already.*$/, 'y'],
    [/Can you read it.*$/, ''],
  );
  await terminal.waitFor('LEFT (D8): held down');
  await uno.setButton('left', false);
  await converse(terminal, [/try again\.$/, '']);
  await pressEach(terminal, uno);
  await converse(terminal, [/Press Enter to start\.$/, '']);
  await winRound(uno);
  expect(new RigFile({ home }).rig).toEqual(rig);
});

test('setup --sim takes keys for buttons, and gives the flags that play its rig', async () => {
  const terminal = startInTerminal(
    ['setup', '--sim', '--rig', 'keypad-shield', '--piezo', '3'],
    WINDOW,
  );
  await converse(
    terminal,
    [/wired already.*$/, 'y'],
    [/MEMORUNO DOCTOR[^]*Can you read it.*$/, ''],
  );
  await pressEach(terminal, { tap: (button) => terminal.type(KEYS[button] ?? KEYS.enter) });
  await converse(terminal, [/piezo beep.*$/, '']);
  await terminal.waitFor('`memoruno arrows --sim --rig keypad-shield --piezo D3`');
  await converse(terminal, [/Press Enter to start\.$/, '']);
  await terminal.waitFor('WATCH');
});

serialTest('arrows --wait says once why it waits, and plays when the board comes', async () => {
  const link = join(temporaryFolder(), 'uno');
  const { child, output, done } = start(['arrows', '--wait', '--port', link]);
  await expect.poll(() => output.stderr).toContain('Waiting for the board');
  const { uno, port } = await startSerialUno();
  symlinkSync(port, link);
  await expect.poll(() => uno.lcd.rows[0]).toContain('PRACTICE');
  child.kill('SIGTERM');
  expect([(await done).code, output.stderr.match(/Waiting/g).length]).toEqual([0, 1]);
});

serialTest(
  'doctor says that the board went away when its cable is pulled, at any point',
  async () => {
    for (const pullAt of ['ok   busy', 'Press UP']) {
      const { port, unplug } = await startSerialUno(pullAt === 'ok   busy' ? { image: BLINK } : {});
      const terminal = startInTerminal(['doctor', '--port', port], WINDOW);
      await terminal.waitFor(pullAt);
      await unplug();
      expect([await terminal.exited, terminal.text]).toEqual([
        1,
        expect.stringMatching(/FAIL port +The board went away/),
      ]);
    }
  },
);

test('the command that doctor suggests keeps the flags', async () => {
  const { stdout } = await run([
    'doctor',
    '--sim',
    '--rig',
    'keypad-shield',
    '--ladder',
    'v1.1',
    '--buzzer',
    '2',
  ]);
  expect(stdout).toContain('`memoruno arrows --sim --rig keypad-shield --ladder v1.1 --buzzer D2`');
});

serialTest('flash --hex writes its file over Firmata', async () => {
  const { uno, port } = await startSerialUno();
  const { output, done } = start(['flash', '--port', port, '--hex', firmataPath('2.4')]);
  await expect.poll(() => output.stderr).toContain('Press its reset button');
  await uno.act('reset');
  expect(await done).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('StandardFirmata 2.4 is on'),
  });
});
