import { setTimeout as sleep } from 'node:timers/promises';
import { startArrowsTest } from '../src/games/sequence/testing/under-test.js';
import { namedRig, RIG_NAMES, type Rig } from '../src/circuit/rig/rig.js';
import { median, row } from './report.js';

/** Time for the compiler's threads to finish. */
const WARM_UP_MS = 2000;
const MEASURE_MS = 3000;
/** The two take turns, as a machine's speed drifts. */
const TURNS = 3;
const TARGET_RATIO = 2.5;

/** The share of one core that the whole process uses while Arrows waits at its menu. */
async function shareAtMenu(rig: Rig, skipsIdle: boolean): Promise<number> {
  const simulation = { resetsOnOpen: false, skipsIdle };
  const session = await startArrowsTest({ rig, simulation });
  await sleep(WARM_UP_MS);
  const before = process.cpuUsage();
  const startedAt = performance.now();
  await sleep(MEASURE_MS);
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 1000 / (performance.now() - startedAt);
  await session.close();
  return share;
}

export async function benchIdle(): Promise<void> {
  for (const rig of RIG_NAMES.map((name) => namedRig(name))) {
    const shares: Record<'without' | 'skipping', number[]> = { without: [], skipping: [] };
    for (let turn = 0; turn < TURNS; turn++) {
      shares.without.push(await shareAtMenu(rig, false));
      shares.skipping.push(await shareAtMenu(rig, true));
    }
    const [without, skipping] = [median(shares.without), median(shares.skipping)];
    const ratio = without / skipping;
    row(
      `CPU at the menu, simulated ${rig.name}`,
      `${skipping.toFixed(2)} of a core, ${without.toFixed(2)} without skipping: ${ratio.toFixed(1)}x`,
      { text: `${TARGET_RATIO}x`, met: ratio >= TARGET_RATIO },
    );
  }
}
