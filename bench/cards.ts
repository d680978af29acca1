// The speed of the card games and reports. Processor time and memory are read from Linux's /proc.
import { execFileSync } from 'node:child_process';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { clearMatchLevels, clicker, inPairs, matchBoards } from '../scripts/card-player.js';
import { BIN, KEYS, PseudoTerminal } from '../scripts/pseudo-terminal.js';
import { median, percentile, row } from './report.js';

const SAMPLES = fileURLToPath(new URL('../tests/fixtures/version-1', import.meta.url));
const RUNS = 11;
const IDLE_MS = 10_000;
const LARGE = { columns: 200, rows: 60 };
const SEED = 7;
const MATCH = ['match', '--profile', 'Tiger', '--seed', String(SEED)];

/** Takes turns, so that a busy machine slows each of the timings alike. */
async function medians(timings: (() => Promise<number> | number)[]): Promise<number[]> {
  const results = timings.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, timing] of timings.entries()) results[index]?.push(await timing());
  }
  return results.map(median);
}

/** A profile, and so many copies of the sample games, a third of each kind. */
function makeHome(parent: string, games: number): string {
  const home = join(parent, String(games));
  cpSync(join(SAMPLES, 'profiles'), join(home, 'profiles'), { recursive: true });
  mkdirSync(join(home, 'games'));
  const samples = readdirSync(join(SAMPLES, 'games'));
  for (let game = 0; game < games; game++) {
    const sample = join(SAMPLES, 'games', samples[game % samples.length] ?? '');
    copyFileSync(sample, join(home, 'games', `${game}.jsonl`));
  }
  return home;
}

/** Until the last row of the first frame arrives; for a process that draws none, until it ends. */
function timeStart(args: string[], home: string): Promise<number> {
  const start = performance.now();
  const env = { COLORTERM: 'truecolor', MEMORUNO_HOME: home };
  const child = spawn(process.execPath, args, { name: 'xterm-256color', cols: 80, rows: 24, env });
  let output = '';
  let drawnAt: number | undefined;
  child.onData((data) => {
    output += data;
    if (drawnAt !== undefined || !output.includes('\x1b[24;1H')) return;
    drawnAt = performance.now();
    child.kill('SIGTERM');
  });
  return new Promise((resolve, reject) => {
    child.onExit(({ exitCode }) => {
      if (drawnAt === undefined && exitCode !== 0) reject(new Error(output));
      else resolve((drawnAt ?? performance.now()) - start);
    });
  });
}

async function benchStart(empty: string, full: string): Promise<void> {
  const [bare = NaN, launcher = NaN, couples = NaN, match = NaN, matchFull = NaN] = await medians([
    () => timeStart(['-e', '0'], empty),
    () => timeStart([BIN], empty),
    () => timeStart([BIN, 'couples'], empty),
    () => timeStart([BIN, ...MATCH], empty),
    () => timeStart([BIN, ...MATCH], full),
  ]);
  const against = (ms: number, base: number) => `${ms.toFixed(0)} ms, ${(ms / base).toFixed(2)}x`;
  row('node -e 0', `${bare.toFixed(0)} ms`);
  for (const [name, ms] of Object.entries({ launcher, couples, match })) {
    row(`First frame of ${name}, against node -e 0`, against(ms, bare), {
      text: '4x',
      met: ms <= 4 * bare,
    });
  }
  row('Starting a game with 10,000 stored, against none', against(matchFull, match));
}

async function benchStats(thousand: string, tenThousand: string): Promise<void> {
  const timeStats = (home: string) => () => {
    const start = performance.now();
    execFileSync(process.execPath, [BIN, 'stats', '--json'], { env: { MEMORUNO_HOME: home } });
    return performance.now() - start;
  };
  const [few = NaN, many = NaN] = await medians([timeStats(thousand), timeStats(tenThousand)]);
  row('stats with 10,000 games', `${many.toFixed(0)} ms`, { text: '1 s', met: many < 1000 });
  row('stats with 10,000 games, against 1,000', `${(many / few).toFixed(1)}x`, {
    text: '12x',
    met: many <= 12 * few,
  });
}

async function reportIdle(name: string, { process: { pid } }: PseudoTerminal): Promise<void> {
  const busyMs = () =>
    readdirSync(`/proc/${pid}/task`)
      .map((task) => parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, 'utf8')) / 1e6)
      .reduce((sum, ms) => sum + ms);
  const before = busyMs();
  await sleep(IDLE_MS);
  const percent = (100 * (busyMs() - before)) / IDLE_MS;
  row(`Waiting in ${name}, 200x60`, `${percent.toFixed(2)}% of a core`, {
    text: '1%',
    met: percent < 1,
  });
  const peakKb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1];
  const peakMb = Number(peakKb) / 1024;
  row(`Peak memory of ${name}`, `${peakMb.toFixed(0)} MB`, { text: '120 MB', met: peakMb < 120 });
}

/** From the click until the last byte of its frame has arrived. */
function timeClick(
  terminal: PseudoTerminal,
  click: () => void,
): Promise<{ ms: number; bytes: number }> {
  const from = terminal.output.length;
  const start = performance.now();
  click();
  return new Promise((resolve) => {
    const watch = terminal.process.onData(() => {
      const sent = terminal.output.slice(from);
      // A tick of the clocks does not move the cursor's mark.
      if (!sent.includes('►') || !sent.endsWith('\x1b[0m')) return;
      watch.dispose();
      resolve({ ms: performance.now() - start, bytes: Buffer.byteLength(sent) });
    });
  });
}

async function benchMatch(home: string): Promise<void> {
  const terminal = new PseudoTerminal(MATCH, { home, ...LARGE });
  try {
    const boards = matchBoards(SEED);
    const last = boards.pop();
    if (!last) return;
    await clearMatchLevels(terminal, boards);
    const click = await clicker(terminal, last);
    const clicks = [];
    for (const place of inPairs(last).reverse().slice(0, -2)) {
      await sleep(50);
      clicks.push(await timeClick(terminal, () => click(place)));
    }
    const times = clicks.map(({ ms }) => ms);
    const bytes = median(clicks.map((sent) => sent.bytes));
    const figure = [0.5, 0.95]
      .map((share) => `${percentile(times, share).toFixed(1)} ms`)
      .join(', ');
    row('A click at 8x8 in 200x60: median, 95th percentile', figure, {
      text: '16 ms',
      met: percentile(times, 0.95) < 16,
    });
    const whole = await timeClick(terminal, () => terminal.type('\x0c'));
    row('Bytes for a click, and for the whole screen', `${bytes}, ${whole.bytes}`);
    await reportIdle('Match at 8x8', terminal);
  } finally {
    await terminal.dispose();
  }
}

async function benchCouples(home: string): Promise<void> {
  const terminal = new PseudoTerminal(['couples'], { home, ...LARGE });
  try {
    await terminal.waitFor('Start');
    terminal.type(KEYS.enter);
    await terminal.waitFor('to find');
    await reportIdle('Couples as its bar drains', terminal);
  } finally {
    await terminal.dispose();
  }
}

export async function benchCards(): Promise<void> {
  const parent = mkdtempSync(join(tmpdir(), 'memoruno-bench-'));
  try {
    const [empty, full] = [makeHome(parent, 0), makeHome(parent, 10_000)];
    const some = makeHome(parent, 1000);
    // These two mostly wait, which lets the disk finish writing the copies.
    await benchMatch(empty);
    await benchCouples(empty);
    await benchStart(empty, full);
    await benchStats(some, full);
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
