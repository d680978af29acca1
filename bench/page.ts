// The page of `memoruno run`, in Chromium: how soon it is live, how fast it answers, and its memory.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { WebSocket } from 'ws';
import { launchChromium } from '../tests/support/browser.js';
import { ADDRESS } from '../tests/support/page-client.js';
import { BIN } from '../tests/support/pseudo-terminal.js';
import { median, medians, ms, percentile, row } from './report.js';

const CLICKS = 100;
const FADING_MINUTES = Number(process.env.FADING_MINUTES ?? 1.5);
/** Buffers of a fixed size fill up meanwhile. */
const WARM_UP_MS = 30_000;
const MB = 2 ** 20;

const BUTTON = `const [button, led] = [new five.Button(2), new five.Led(13)];
  button.on('press', () => led.on()).on('release', () => led.off());`;
const FADING = 'const led = new five.Led(9); led.pulse(500);';
const TELL_MEMORY = `data:text/javascript,process.on('SIGUSR2', () => {
  gc(); const { heapUsed, rss } = process.memoryUsage(); console.log('memory', heapUsed, rss) })`;

/** From each press to the first frame that is drawn with the LED on. */
const STOPWATCH = `window.delays = [];
  let pressedAt;
  const led = document.querySelector('li[data-part=led] .body');
  addEventListener('pointerdown', (event) => (pressedAt = event.timeStamp), true);
  new MutationObserver(() => {
    if (!/\\bon\\b|100%/.test(led.textContent) || !pressedAt) return;
    const from = pressedAt;
    pressedAt = 0;
    requestAnimationFrame(() => delays.push(performance.now() - from));
  }).observe(led, { subtree: true, characterData: true, childList: true });`;

function start(cwd: string, args: string[], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, BIN, ...args], { cwd });
  const ended = once(child, 'close');
  let output = '';
  child.stdout.on('data', (text: Buffer) => (output += text.toString()));
  return {
    child,
    async printed(pattern: RegExp): Promise<string[]> {
      for (; ; await once(child.stdout, 'data')) {
        const found = pattern.exec(output);
        if (!found) continue;
        output = output.slice(found.index + found[0].length);
        return found;
      }
    },
    stop: () => (child.kill(), ended),
  };
}

async function withProgram(body: string, use: (cwd: string, page: Page) => Promise<void>) {
  const [cwd, browser] = [mkdtempSync(join(tmpdir(), 'memoruno-')), await launchChromium()];
  writeFileSync(
    join(cwd, 'app.js'),
    `const five = require('johnny-five');
    new five.Board().on('ready', () => {\n${body}\nrequire('fs').writeFileSync('ready', String(Date.now())); console.log('ready'); });`,
  );
  writeFileSync(join(cwd, 'app.yaml'), 'program: app.js\nsteps:\n  - output: ready\n');
  try {
    await use(cwd, await browser.newPage());
  } finally {
    await browser.close();
    rmSync(cwd, { recursive: true });
  }
}

async function openRun(cwd: string, page: Page, nodeFlags?: string[]) {
  const command = start(cwd, ['run', 'app.js', '--no-open'], nodeFlags);
  const [address = ''] = await command.printed(ADDRESS);
  await page.goto(address);
  const liveAt: number = await page.evaluate(`new Promise(function look(resolve) {
    if (document.querySelector('svg [data-part=led]')) resolve(Date.now());
    else requestAnimationFrame(() => look(resolve));
  })`);
  return { ...command, address, liveAt };
}

export function benchPage(): Promise<void> {
  return withProgram(BUTTON, async (cwd, page) => {
    const [live = NaN, ready = NaN] = await medians([
      async () => {
        const startedAt = Date.now();
        const { liveAt, stop } = await openRun(cwd, page);
        await stop();
        return liveAt - startedAt;
      },
      async () => {
        const startedAt = Date.now();
        await once(start(cwd, ['test', 'app.yaml', '--clock', 'real']).child, 'close');
        return Number(readFileSync(join(cwd, 'ready'), 'utf8')) - startedAt;
      },
    ]);
    row(
      'The page is live, against ready under test',
      `${ms(live)}, ${ms(ready)}: ${(live / ready).toFixed(2)}x`,
      {
        text: '1.5x',
        met: live / ready <= 1.5,
      },
    );

    const { stop } = await openRun(cwd, page);
    await page.evaluate(STOPWATCH);
    await page.locator('svg [data-part=button]').hover();
    for (let click = 0; click < CLICKS; click++) {
      await page.mouse.down();
      await sleep(120);
      await page.mouse.up();
      // Out of step with the screen's frames and the firmware's sampling.
      await sleep(100 + (click % 19));
    }
    const delays: number[] = await page.evaluate('delays');
    await stop();
    const slow = percentile(delays, 0.95);
    row(
      `Click to LED, of ${delays.length}: median, 95th percentile`,
      `${ms(median(delays))}, ${ms(slow)}`,
      {
        text: '50 ms',
        met: slow <= 50 && delays.length === CLICKS,
      },
    );
  });
}

export function benchFading(): Promise<void> {
  return withProgram(FADING, async (cwd, page) => {
    const run = await openRun(cwd, page, ['--expose-gc', '--import', TELL_MEMORY]);
    // A second tab, which never reads what it is sent.
    const stalled = new WebSocket(`${run.address.replace('http', 'ws')}socket`);
    await once(stalled, 'open');
    stalled.pause();
    const tools = await page.context().newCDPSession(page);
    const measure = async () => {
      run.child.kill('SIGUSR2');
      const [, heap, resident] = await run.printed(/memory (\d+) (\d+)\n/);
      await tools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await tools.send('Runtime.getHeapUsage');
      return [heap, usedSize, resident].map((bytes) => Number(bytes) / MB);
    };
    await sleep(WARM_UP_MS);
    const before = await measure();
    await sleep(FADING_MINUTES * 60_000 - WARM_UP_MS);
    const after = await measure();
    stalled.terminate();
    await run.stop();
    ["memoruno's heap", "The page's heap", "memoruno's resident memory"].forEach((name, index) => {
      const [from = NaN, to = NaN] = [before[index], after[index]];
      const target = { text: 'a growth of 10% and 1 MB', met: to <= from * 1.1 + 1 };
      // Resident memory swings with the collections on the simulator's thread, which cannot be forced.
      row(
        `${name} at 30 s and ${FADING_MINUTES} min`,
        `${from.toFixed(1)} MB, ${to.toFixed(1)} MB`,
        name.endsWith('heap') ? target : undefined,
      );
    });
  });
}
