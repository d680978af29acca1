import { firmataPath } from '../scripts/firmware-images.js';
import { Random } from '../src/engine/random.js';
import { startArrowsTest, type ArrowsTest } from '../src/games/sequence/testing/under-test.js';
import type { Button } from '../src/hardware/buttons.js';
import { readImage, standardFirmataPath } from '../src/hardware/firmware.js';
import { symbolOf } from '../src/hardware/lcd/glyphs.js';
import { namedRig } from '../src/circuit/rig/rig.js';
import { median, ms, percentile, row } from './report.js';

/** Sixteen echoes fill the row, and the last press has none. */
const LENGTH = 17;
const SHOW_MS = 300;
const ANSWER_MS = 2000;
const ROUNDS = 5;

async function setUpPractice(session: ArrowsTest): Promise<void> {
  const times = (count: number, button: Button) => Array<Button>(count).fill(button);
  const presses = [
    'right',
    'right',
    ...times(3, 'up'),
    'right',
    ...times(LENGTH - 3, 'up'),
  ] as const;
  for (const button of [...presses, 'left', 'left', ...times(7, 'down')] as const)
    await session.press(button);
  await session.expect('D = 0.3');
}

/** Plays rounds of the real game, and times what the LCD does in the board's own time. */
async function timeRounds(
  hex: string,
): Promise<{ echoes: number[]; errors: number[]; answerMs: number }> {
  const simulation = { image: readImage(hex), bounceMs: 5 };
  const session = await startArrowsTest({ rig: namedRig(), seed: 1, simulation });
  await setUpPractice(session);
  const uno = session.simulator;
  const echoes: number[] = [];
  const errors: number[] = [];
  const at = { edge: 0, symbol: 0, prompt: 0, timeout: 0 };
  let previous = uno.lcd.rows;
  uno.on('button', (_button, down, time) => down && (at.edge = time));
  uno.on('lcd', ({ rows }, time) => {
    const [top, bottom] = rows;
    if (top.startsWith('WATCH') && symbolOf(bottom.trim())) at.symbol = time;
    else if (top.startsWith('WATCH') && symbolOf(previous[1].trim()))
      errors.push(time - at.symbol - SHOW_MS);
    else if (
      previous[0].startsWith('ENTER ANSWER') &&
      symbolOf(bottom.trim().slice(-1)) &&
      bottom.trim().length > previous[1].trim().length
    ) {
      echoes.push(time - at.edge);
    }
    if (top === `ENTER ANSWER  ${LENGTH}` && top !== previous[0]) at.prompt = time;
    if (top.startsWith('T') && previous[0].startsWith('E')) at.timeout = time;
    previous = rows;
  });

  const random = new Random(1);
  await session.press('select');
  for (let round = 0; round < ROUNDS; round++) {
    // A wrong answer keeps N as it is.
    const [first, ...rest] = await session.watch();
    for (const button of [first === 'up' ? 'left' : 'up', ...rest] as const) {
      await uno.tap(button, 50, 60 + random.below(100));
    }
    await session.expect('RETRY');
    await session.wait(600);
    await session.press('right');
  }
  await session.watch();
  await session.expect('TOO SLOW');
  await session.close();
  return { echoes, errors, answerMs: at.timeout - at.prompt };
}

export async function benchRound(): Promise<void> {
  for (const [version, hex] of [
    ['2.5', standardFirmataPath()],
    ['2.3', firmataPath('2.3')],
  ] as const) {
    const { echoes, errors, answerMs } = await timeRounds(hex);
    row(
      `Button edge to its echo, firmware ${version}`,
      `median ${ms(median(echoes))}, 95% within ${ms(percentile(echoes, 0.95))} (${echoes.length} presses)`,
      { text: 'median 12 ms', met: median(echoes) <= 12 },
    );
    const [least, most] = [Math.min(...errors), Math.max(...errors)];
    row(
      '  A symbol on the LCD, less D',
      `${ms(least)} to ${ms(most)}, median ${ms(median(errors))} (${errors.length} symbols)`,
      { text: 'within 10 ms', met: Math.max(-least, most) <= 10 },
    );
    const spare = answerMs - ANSWER_MS;
    row('  The finished prompt to TOO SLOW, less T', ms(spare), {
      text: 'not below 0',
      met: spare >= 0,
    });
  }
}
