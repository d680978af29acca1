// Over a serial device, on this Node and on the one that NEWEST_NODE names. It needs socat.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { bridge } from '../tests/support/serial-bridge.js';
import { rigCircuit } from '../src/circuit/rig/rig-circuit.js';
import { namedRig } from '../src/circuit/rig/rig.js';
import { Random } from '../src/engine/random.js';
import { SimulatedUno } from '../src/simulator/simulated-uno.js';
import { busyMs } from './process-use.js';
import { median, ms, row } from './report.js';

const SAMPLES = 21;
const QUIET_MS = 50;
const MOST_WAITS = 40;
/** Long enough for the healer to come to rest, and for the compiler's threads to finish. */
const WARM_UP_MS = 5000;
const IDLE_MS = 10_000;

/** Runs Node with these arguments against a fresh board, for as long as `measure` takes. */
async function withProgram(
  node: string,
  argsFor: (port: string) => string[],
  measure: (uno: SimulatedUno, pid: number) => Promise<number>,
): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'memoruno-'));
  const uno = await SimulatedUno.start({ circuit: rigCircuit(namedRig()) });
  const unplug = await bridge(uno, join(folder, 'uno'));
  const env = { ...process.env, MEMORUNO_HOME: folder };
  const child = spawn(node, argsFor(join(folder, 'uno')), { env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  try {
    // An LCD that has not been set up shows a row of blocks.
    while (!/\w/.test(uno.lcd.rows.join(''))) {
      if (child.exitCode !== null) throw new Error(`${node} ended before it drew anything.`);
      await delay(20);
    }
    return await measure(uno, child.pid ?? NaN);
  } finally {
    child.kill();
    await exited;
    await unplug();
    await uno.stop();
    rmSync(folder, { recursive: true });
  }
}

/** The median, in the board's time, from a press to the last change on the LCD. */
function drawingMs(node: string, kind: 'ours' | 'stock', drawing: 'cell' | 'rows') {
  const args = (port: string) => ['--import=tsx', 'bench/serial-driver.ts', port, kind, drawing];
  return withProgram(node, args, async (uno) => {
    const random = new Random(1);
    const at = { press: 0, change: 0 };
    uno.on('lcd', (_lcd, time) => (at.change = time));
    uno.on('button', (_button, down, time) => down && (at.press = time));
    await uno.wait(300);
    const times: number[] = [];
    while (times.length < SAMPLES) {
      await uno.tap('select', 50, (kind === 'stock' ? 200 : 60) + random.below(30));
      // On a busy machine the drawing may not have ended yet.
      for (let before = NaN, waits = 0; at.change !== before || at.change < at.press; waits++) {
        if (waits === MOST_WAITS) throw new Error('A press drew nothing.');
        before = at.change;
        await uno.wait(QUIET_MS);
      }
      times.push(at.change - at.press);
    }
    return median(times);
  });
}

function idleShare(node: string): Promise<number> {
  const args = (port: string) => ['bin/memoruno.js', 'arrows', '--port', port];
  return withProgram(node, args, async (_uno, pid) => {
    await delay(WARM_UP_MS);
    const before = busyMs(pid);
    await delay(IDLE_MS);
    return (busyMs(pid) - before) / IDLE_MS;
  });
}

export async function benchSerial(): Promise<void> {
  const newest = process.env.NEWEST_NODE ?? process.execPath;
  const version = execFileSync(newest, ['--version'], { encoding: 'utf8' }).trim();
  if (version === process.version) console.log('To compare two Nodes, set NEWEST_NODE to a path.');
  let rowsMs = NaN;
  for (const [measure, drawing] of [
    ['An echo', 'cell'],
    ['A redraw', 'rows'],
  ] as const) {
    const here = await drawingMs(process.execPath, 'ours', drawing);
    rowsMs = await drawingMs(newest, 'ours', drawing);
    row(
      `${measure} over a serial device, Node ${version}`,
      `${ms(rowsMs)}, ${ms(here)} on ${process.version}: ${(rowsMs / here).toFixed(2)} times`,
      { text: '1.1', met: rowsMs / here <= 1.1 },
    );
  }
  const stockMs = await drawingMs(newest, 'stock', 'rows');
  row(
    '  The same redraw with the stock classes',
    `${ms(stockMs)}: ${(stockMs / rowsMs).toFixed(2)} times slower`,
    {
      text: '3',
      met: stockMs / rowsMs >= 3,
    },
  );
  const [here, there] = [await idleShare(process.execPath), await idleShare(newest)];
  const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
  row(
    `Arrows at its menu, share of a core, Node ${version}`,
    `${percent(there)}, ${percent(here)} on ${process.version}`,
    { text: '2%', met: there < 0.02 },
  );
}
