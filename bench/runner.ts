// A folder of small scenarios, side by side on the board's time, against one by one on the real clock.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { row } from './report.js';

const SCENARIOS = 30;
/** The examples that time nothing. Long waits would flatter the board's time. */
const SMALL = ['blink', 'dimmer', 'gate', 'greenhouse', 'level', 'weather'];

function secondsFor(args: readonly string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, ['bin/memoruno.js', 'test', ...args]);
  return (performance.now() - start) / 1000;
}

export function benchRunner(): void {
  const folder = mkdtempSync(join(tmpdir(), 'memoruno-'));
  try {
    cpSync('examples/programs', folder, { recursive: true, filter: (path) => !/yaml$/.test(path) });
    for (let index = 0; index < SCENARIOS; index++)
      cpSync(
        `examples/programs/${SMALL[index % SMALL.length]}.yaml`,
        join(folder, `${index}.yaml`),
      );
    const quick = secondsFor([folder]);
    const slow = secondsFor([folder, '--jobs', '1', '--clock', 'real']);
    row(
      `${SCENARIOS} scenarios on ${availableParallelism()} cores, against --jobs 1 --clock real`,
      `${quick.toFixed(1)} s, ${slow.toFixed(1)} s: ${(slow / quick).toFixed(1)}x`,
      { text: '3x', met: slow >= 3 * quick },
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
