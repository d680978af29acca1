// The speed of the card games and reports.
import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { spawn } from '@lydell/node-pty';
import { BIN } from '../scripts/pseudo-terminal.js';
import { benchPlay } from './card-play.js';
import { median, row } from './report.js';

const SAMPLES = fileURLToPath(new URL('../tests/fixtures/version-1', import.meta.url));
const RUNS = 11;
const MATCH = ['match', '--profile', 'Tiger'];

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

export async function benchCards(): Promise<void> {
  const parent = mkdtempSync(join(tmpdir(), 'memoruno-bench-'));
  try {
    const [empty, full] = [makeHome(parent, 0), makeHome(parent, 10_000)];
    const some = makeHome(parent, 1000);
    // This mostly waits, which lets the disk finish writing the copies.
    await benchPlay(empty);
    await benchStart(empty, full);
    await benchStats(some, full);
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
