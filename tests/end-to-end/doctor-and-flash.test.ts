import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { KEYS } from '../support/pseudo-terminal.js';
import { WIRING_ORDER } from '../../src/hardware/buttons.js';
import { buttonsFrom } from '../../src/circuit/rig/fittings/button-pins.js';
import { rigCircuit } from '../../src/circuit/rig/rig-circuit.js';
import { namedRig } from '../../src/circuit/rig/rig.js';
import { RigFile } from '../../src/records/files/rig-file.js';
import { BLINK, breadboard, keypad, serialTest, startSerialUno } from '../support/board.js';
import { miswired } from '../support/circuits.js';
import { run, start, startInTerminal, temporaryFolder } from '../support/program.js';

async function findings(...args) {
  const { code, stdout } = await run(['doctor', '--json', ...args]);
  const { ok, checks, unchecked } = JSON.parse(stdout);
  return {
    code,
    ok,
    unchecked,
    links: checks.map(({ link }) => link).join(' '),
    last: checks.at(-1),
  };
}

async function answer(terminal, question, text = '') {
  await terminal.waitFor(new RegExp(`${question}[^]*Which number`));
  terminal.type(text + KEYS.enter);
}

async function pressEachButton(terminal, press) {
  await answer(terminal, 'What do you see');
  for (const button of WIRING_ORDER) {
    await terminal.waitFor(`Press ${button.toUpperCase()}`);
    await press(button);
  }
}

serialTest(
  'flash leaves Firmata alone, and doctor remembers swapped buttons for the game',
  async () => {
    const home = temporaryFolder();
    const pins = { ...buttonsFrom(2).pins, left: 5, right: 4, select: 14 };
    const { uno, port } = await startSerialUno({
      rig: breadboard({ pins, address: 0x3f }),
    });

    expect((await run(['flash', '--port', port])).stderr).toContain('left alone');

    const doctor = startInTerminal(['doctor', '--port', port], { home, columns: 120, rows: 40 });
    await pressEachButton(doctor, (button) => uno.tap(button));
    await doctor.waitFor('Remember the rig');
    expect(doctor.text).toContain('LEFT: on D5, so the game would take it for RIGHT');
    expect(doctor.text).toContain('SELECT: on A0, so the game would miss it');
    doctor.type(KEYS.enter);
    expect(await doctor.exited).toBe(0);

    start(['arrows', '--port', port], { home });
    const lcdShows = (text) => expect.poll(() => uno.lcd.rows.join('\n')).toMatch(text);
    await lcdShows('PRACTICE');
    for (const button of ['right', 'right', 'right', 'down', 'down', 'select'])
      await uno.tap(button, 100, 200);
    await lcdShows(/[←↑]/);
    const symbol = uno.lcd.rows[1].includes('←') ? 'left' : 'up';
    await lcdShows('ENTER ANSWER');
    await uno.tap(symbol);
    await lcdShows('CORRECT');
  },
);

serialTest('flash asks before it overwrites a sketch, and a script must say --yes', async () => {
  const { uno, port } = await startSerialUno({ image: BLINK });
  // A pseudo-terminal has no DTR, so the reset button is kept busy instead.
  const pressing = setInterval(() => void uno.act('reset'), 1500);
  try {
    expect(await run(['flash', '--force', '--port', port])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('add --yes'),
    });
    const terminal = startInTerminal(['flash', '--force', '--port', port], { columns: 160 });
    await terminal.waitFor('Overwrite it? [y/N]');
    terminal.type(KEYS.enter);
    expect(await terminal.exited).toBe(1);
    expect(terminal.text).toContain('Nothing was written.');
  } finally {
    clearInterval(pressing);
  }
});

test('a damaged image is refused before the port is opened', async () => {
  const hex = join(temporaryFolder(), 'bad.hex');
  writeFileSync(hex, ':020000000C945F\n');
  const result = await run(['flash', '--hex', hex, '--port', '/no/such/port']);
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('line 1 is damaged') });
});

test('doctor walks the whole chain of a sound rig', async () => {
  expect(await findings('--sim')).toMatchObject({
    code: 0,
    ok: true,
    links: 'port permission busy firmware i2c lcd buttons',
    unchecked: ["that the LCD's text can be seen", 'that each button works'],
  });
  expect(await findings('--port', '/no/such/port')).toMatchObject({
    code: 1,
    ok: false,
    links: 'port',
  });
});

serialTest('doctor stops at the first broken link, with its fix', async () => {
  const { uno, port } = await startSerialUno({ held: ['up'] });
  for (const [action, link, fix] of [
    ['lcd-power-on', 'buttons', 'different columns'],
    ['lcd-power-off', 'lcd', '16 pins'],
    ['i2c-disconnect', 'i2c', 'SDA to A4, SCL to A5'],
    ['hang', 'firmware', 'memoruno flash'],
  ]) {
    await uno.act(action);
    expect(await findings('--port', port)).toMatchObject({
      code: 1,
      last: { link, ok: false, fix: expect.stringContaining(fix) },
    });
  }
});

serialTest(
  'with no terminal, doctor names the holes of RS and E when they are swapped',
  async () => {
    const circuit = miswired(rigCircuit(namedRig('elegoo')), { 7: 8, 8: 7 });
    const { port } = await startSerialUno({ circuit });
    const { code, last } = await findings('--port', port, '--rig', 'elegoo');
    expect([code, last.wires]).toMatchObject([
      1,
      [
        { purpose: 'LCD pin 4 (RS)', belongs: 'e18 to Uno D7', foundOn: 'D8' },
        { purpose: 'LCD pin 6 (E)', belongs: 'e20 to Uno D8', foundOn: 'D7' },
      ],
    ]);
  },
);

serialTest(
  'doctor calibrates a keypad shield, and names a preset if that is not to be kept',
  async () => {
    const { uno, port } = await startSerialUno({
      rig: keypad('v1.1'),
    });
    const home = temporaryFolder();
    for (const [answer, code, said] of [
      ['n', 1, 'Play with --ladder v1.1'],
      ['y', 0, 'remembered'],
    ]) {
      const doctor = startInTerminal(['doctor', '--port', port, '--rig', 'keypad-shield'], {
        home,
        columns: 120,
        rows: 40,
      });
      await pressEachButton(doctor, (button) => uno.tap(button, 100));
      await doctor.waitFor('Remember the rig');
      doctor.type(answer + KEYS.enter);
      expect(await doctor.exited).toBe(code);
      expect(doctor.text).toContain('LEFT: A0 reads 623, so the game would take it for SELECT');
      expect(doctor.text).toContain(said);
    }
    expect(new RigFile({ home }).rig).toEqual(keypad('v1.1'));
  },
);

test('doctor --sim takes keys for buttons, and notices two that are joined', async () => {
  const doctor = startInTerminal(['doctor', '--sim'], { columns: 120, rows: 40 });
  await answer(doctor, 'What do you see');
  for (const button of ['UP', 'DOWN']) {
    await doctor.waitFor(`Press ${button}`);
    doctor.type(KEYS.up);
  }
  await answer(doctor, 'What about DOWN', 'mend');
  expect(await doctor.exited).toBe(1);
  expect(doctor.text).toContain('DOWN gives the same signal as UP');
});

test.each([
  ['is damaged', '{"format":"memoruno-rig","version":1,"rig":{"kind":"breadboard","pins":{}}}'],
  ['needs a newer memoruno', '{"format":"memoruno-rig","version":3}'],
])('a rig file that %s is named and left as it is', async (problem, content) => {
  const home = temporaryFolder();
  writeFileSync(join(home, 'rig.json'), content);
  const warnings = [];
  const file = new RigFile({ home, warn: (message) => warnings.push(message) });
  expect([file.rig, await file.write(namedRig())]).toEqual([undefined, false]);
  expect(warnings).toEqual([
    expect.stringContaining(`rig.json ${problem}`),
    expect.stringContaining('The rig is not remembered'),
  ]);
  expect(readFileSync(join(home, 'rig.json'), 'utf8')).toBe(content);
});

test.each([
  ['"kind":"elegoo","lcd-pins":"2,3,4,5,6,7"', /"lcd-pins" is not known.*Did you mean "lcdPins"/],
  ['"kind":"elegoo",', /is damaged: .*position \d+/],
])('a slip in a rig file that was edited by hand is pointed to: %s', (fields, warning) => {
  const home = temporaryFolder();
  writeFileSync(join(home, 'rig.json'), `{"format":"memoruno-rig","version":2,"rig":{${fields}}}`);
  const warnings = [];
  new RigFile({ home, warn: (message) => warnings.push(message) });
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});
