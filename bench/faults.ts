import { once } from 'node:events';
import { Random } from '../src/engine/random.js';
import { STORY_LEVELS } from '../src/games/arrows/settings.js';
import { DEFAULT_RIGS } from '../src/hardware/rig.js';
import { ArrowsSession } from '../src/scenario/arrows-session.js';
import { HEAL_LIMIT_MS } from './healing.js';
import { median, ms, row } from './report.js';

const ROUNDS = 5;
/** Each round takes twenty faults: these during the show, then two each in the answer and result. */
const FAULTS_IN_SHOW = 16;
const FAULTS = ['unplug', 'reset', 'lcd-noise', 'lcd-power'] as const;

/** What the process holds, at a quiet moment. */
function holdings(): { heapKb: number; handles: number } {
  gc?.();
  const handles = process.getActiveResourcesInfo().filter((kind) => kind !== 'Timeout').length;
  return { heapKb: Math.round(process.memoryUsage().heapUsed / 1024), handles };
}

export async function benchFaults(): Promise<void> {
  const session = await ArrowsSession.start({ rig: DEFAULT_RIGS.breadboard, seed: 1 });
  const random = new Random(1);
  const healTimes: number[] = [];
  let faults = 0;
  let unnoticed = 0;

  const strike = async () => {
    const fault = random.pick(FAULTS);
    faults++;
    if (fault === 'reset') return session.reset();
    if (fault === 'unplug') return session.unplug().then(() => session.replug());
    const { panel } = session.target;
    const startedAt = performance.now();
    const healed = once(panel, 'back', { signal: AbortSignal.timeout(HEAL_LIMIT_MS) });
    if (fault === 'lcd-power') await session.simulator.act('lcd-power-off');
    await session.simulator.act(fault === 'lcd-power' ? 'lcd-power-on' : fault);
    try {
      await healed;
      healTimes.push(performance.now() - startedAt);
    } catch {
      // The LCD fell back in step by chance, so only the slow rewriting can have mended it.
      await panel.show(panel.frame);
      await session.rows(...panel.frame.rows, 0);
      unnoticed++;
    }
  };

  for (const button of ['left', 'right', 'up', 'select'] as const) await session.press(button);
  const { first, multiplier } = STORY_LEVELS.hard;
  const samples = [];
  let score = 0;
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0; count < FAULTS_IN_SHOW; count++) {
      await session.wait(random.below(2000));
      await strike();
    }
    for (let count = 0; count < 2; count++) {
      await session.expect('WATCH');
      const symbols = await session.watch();
      for (const button of symbols.slice(0, random.below(symbols.length)))
        await session.press(button);
      await session.wait(random.below(first.answerMs - 300));
      await strike();
    }
    await session.expect('WATCH');
    await session.watch();
    await session.answer('correct');
    await strike();
    await strike();
    // Every fault had its chance to take points away. This throws if one did.
    score = multiplier * first.symbols * (first.length + round);
    await session.rows(`CORRECT${String(score).padStart(9)}`, '<SAVE      NEXT>');
    await session.wait(600);
    samples.push({ faults, ...holdings() });
    await session.press('right');
  }
  await session.close();

  row(`${faults} faults in one story game`, `all ${ROUNDS} rounds cleared, score ${score}`);
  const slowest = Math.max(...healTimes);
  row(
    '  LCD glitch or power loss to healed',
    `median ${ms(median(healTimes))}, worst ${ms(slowest)}`,
    {
      text: '3 s',
      met: slowest <= HEAL_LIMIT_MS,
    },
  );
  row('  Glitches mended within 3 s, but never noticed', `${unnoticed}`);
  for (const { faults: count, heapKb, handles } of samples) {
    row(`  After ${count} faults`, `heap ${heapKb} kB, ${handles} handles`);
  }
}
