import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { browserTest, newPage } from '../support/browser-test.js';
import { violationsOn } from '../support/browser.js';
import { run, start, temporaryFolder } from '../support/program.js';

const focused = (page) => page.evaluate('document.activeElement.id');

test('the steps are printed with their holes, after the warning that the computer stays attached', async () => {
  const { code, stdout } = await run([
    'wiring',
    '--rig',
    'starter-kit',
    '--pins',
    'A0,A1,A2,A3,A4',
  ]);
  expect(code).toBe(0);
  expect(stdout).toMatch(
    /^The game runs on the computer.*red, red, brown, gold.*e18 to Uno D12.*j4 to Uno A0/s,
  );
});

browserTest(
  'the guide is one file that works by keyboard, wide and narrow, and axe finds nothing',
  async () => {
    const file = join(temporaryFolder(), 'guide.html');
    expect((await run(['wiring', '--rig', 'elegoo', '--html', file])).code).toBe(0);
    const page = await newPage({ viewport: { width: 1200, height: 800 } });
    const [asked, errors] = [[], []];
    page
      .on('request', (request) => asked.push(request.url()))
      .on('pageerror', (error) => errors.push(error));
    await page.goto(pathToFileURL(file).href);
    expect(await violationsOn(page)).toEqual([]);

    for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowRight');
    expect(await focused(page)).toBe('step-3');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await page.getByLabel('Step 2 is done').isChecked()).toBe(true);

    const picture = page.getByRole('img', { name: /e25 to Uno D9/ });
    const wide = await picture.getAttribute('viewBox');
    await page.setViewportSize({ width: 320, height: 640 });
    await expect.poll(() => picture.getAttribute('viewBox')).not.toBe(wide);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
    expect([asked, errors]).toEqual([[pathToFileURL(file).href], []]);
  },
);

browserTest('--web serves the guide until it is stopped', async () => {
  const { child, output, done } = start(['wiring', '--web', '--no-open']);
  await expect.poll(() => output.stdout).toContain('Ctrl-C');
  const page = await newPage();
  await page.goto(/http:\S+/.exec(output.stdout)[0]);
  await page.getByRole('button', { name: 'Next' }).click();
  expect(await focused(page)).toBe('parts');
  child.kill('SIGINT');
  expect((await done).code).toBe(0);
});

test('a guide or a diagram replaces only its own kind of file', async () => {
  const cwd = temporaryFolder();
  const theirs = '{ "version": 1, "author": "someone", "editor": "wokwi", "parts": [] }';
  writeFileSync(join(cwd, 'theirs.json'), theirs);
  const wiring = async (...args) => (await run(['wiring', ...args], { cwd })).code;
  const both = ['--html', 'a.html', '--diagram', 'a.json'];
  expect([await wiring(...both), await wiring('--rig', 'elegoo', ...both)]).toEqual([0, 0]);
  expect([await wiring('--diagram', 'theirs.json'), await wiring('--html', 'a.json')]).toEqual([
    2, 2,
  ]);
  expect(readFileSync(join(cwd, 'theirs.json'), 'utf8')).toBe(theirs);
  expect(readFileSync(join(cwd, 'a.json'), 'utf8')).toContain('"lcd:RS"');
});

test('a program runs on the diagram that is written', async () => {
  const cwd = temporaryFolder();
  await run(['wiring', '--rig', 'elegoo', '--leds', 'A0,A1,A2,A3', '--diagram', 'diagram.json'], {
    cwd,
  });
  writeFileSync(
    join(cwd, 'app.cjs'),
    `const five = require('johnny-five');
     new five.Board({ repl: false }).on('ready', () => {
       const [lcd, led] = [new five.LCD({ pins: [7, 8, 9, 10, 11, 12] }), new five.Led(15)];
       new five.Button({ pin: 3, isPullup: true }).on('down', () => led.on() && lcd.print('down'));
     });`,
  );
  const steps = ['see: { down-led: off }', 'press: down', 'see: { lcd: down, down-led: on }'];
  writeFileSync(
    join(cwd, 'app.yaml'),
    `program: app.cjs\ndiagram: diagram.json\nsteps:\n  - ${steps.join('\n  - ')}\n`,
  );
  const { code, stdout, stderr } = await run(['test', 'app.yaml'], { cwd });
  expect(code, stdout + stderr).toBe(0);
});
