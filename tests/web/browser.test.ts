// The example programs and a game are toured from the installed package, by `npm run try-package`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { chooseRig } from '../../src/circuit/rig/choose-rig.js';
import { WIRING_ORDER } from '../../src/hardware/buttons.js';
import { serialTest, startSerialUno } from '../support/board.js';
import { browserTest, newPage } from '../support/browser-test.js';
import { violationsOn } from '../support/browser.js';
import { ADDRESS } from '../support/page-client.js';
import { startInTerminal, temporaryFolder } from '../support/program.js';
import { hasSocat } from '../support/serial-bridge.js';

/** It needs both programs, and is skipped for the lack of either. */
const serialBrowserTest = hasSocat ? browserTest : serialTest;

async function open(args, options = {}) {
  const terminal = startInTerminal([...args, '--no-open'], { columns: 140, rows: 70, ...options });
  const page = await newPage();
  await terminal.waitFor(ADDRESS);
  await page.goto(ADDRESS.exec(terminal.text)[0]);
  return {
    terminal,
    page,
    shows: (place, hasText) => page.locator(place).filter({ hasText }).first().waitFor(),
    async answer(question, text = '') {
      await terminal.waitFor(() => question.test(terminal.text.trimEnd()));
      terminal.type(`${text}\r`);
    },
  };
}

browserTest(
  'a page sounds the piezo, marks a short, keeps text as text, and tells of a crash',
  async () => {
    const cwd = temporaryFolder();
    writeFileSync(
      join(cwd, 'app.js'),
      `const five = require('johnny-five');
    new five.Board().on('ready', () => {
      console.log('<img src=x>');
      new five.Led(7).on();
      new five.Button({ pin: 2, isPullup: true })
        .on('press', () => new five.Led(3).brightness(128))
        .on('release', () => { throw new Error('<b>oops</b>'); });
    });`,
    );
    const parts = [
      'key: { type: button, pin: 7, to: ground }',
      'go: { type: button, pin: 2 }',
      'horn: { type: piezo, pin: 3 }',
    ];
    writeFileSync(join(cwd, 'bench.yaml'), `parts: { ${parts.join(', ')} }`);
    const { page, shows } = await open(['run', 'app.js', '--circuit', 'bench.yaml'], { cwd });
    await page.evaluate('OscillatorNode.prototype.start = function () { window.voice = this; }; 0');
    await shows('.output', '<img src=x>');
    await page.keyboard.press('1');
    await shows('.banner.fault', /D7/);
    await shows('.view', 'short');

    await page.keyboard.down('2');
    await expect.poll(() => page.evaluate('window.voice?.frequency.value')).toBeCloseTo(490, -2);
    await page.keyboard.up('2');
    await shows('.banner pre', 'Error: <b>oops</b>');
    await shows('.state', 'crashed');
    expect(await page.locator('img, b').count()).toBe(0);
    expect(await violationsOn(page)).toEqual([]);
  },
);

browserTest("setup's page keeps to the step at hand", async () => {
  const { page, shows, answer } = await open(['setup', '--web', '--sim', '--rig', 'elegoo']);
  await answer(/wired already.*$/);
  await answer(/Unplug the USB cable.*$/);
  await shows('.step', 'Step 1 of');
  const first = await page.locator('.view').innerHTML();
  await answer(/Step 1 of[^]*Press Enter when.*$/);
  await shows('.step', 'Step 2 of');
  expect(await page.locator('.view').innerHTML()).not.toBe(first);
  expect(await violationsOn(page)).toEqual([]);
});

serialBrowserTest(
  "setup's page marks a wire that is on the wrong pin, and goes on to the first round",
  async () => {
    const { uno, port } = await startSerialUno({ rig: chooseRig({ pins: '8,3,4,5,6' }) });
    const { terminal, page, shows, answer } = await open([
      'setup',
      '--web',
      '--port',
      port,
      '--rig',
      'breadboard',
    ]);
    await answer(/wired already.*$/, 'y');
    await answer(/What do you see[^]*Which number.*$/);
    for (const button of WIRING_ORDER) {
      await shows('.step', `Press ${button.toUpperCase()}`);
      await uno.tap(button, 100);
    }
    await shows('.suspects', /Uno D2, for UP/);
    await shows('.view', 'D2');
    expect(await violationsOn(page)).toEqual([]);
    await answer(/as it is.*$/);
    await answer(/Press Enter to start\.$/);
    await shows('li[data-part=lcd]', 'ENTER ANSWER');
    terminal.type('q');
    expect(await terminal.exited).toBe(0);
  },
);
