import { examine, TEST_FRAME } from '../../board/doctor/examine.js';
import { BoardFailure } from '../../board/failures.js';
import type { Trial } from '../../board/parts/driver.js';
import { say } from '../../command/messages.js';
import { ask, askYesOrNo } from '../../command/questions.js';
import { frameLines } from '../../hardware/lcd/frame.js';
import type { Port } from '../../hardware/line.js';
import { withFitting, type Rig } from '../../circuit/rig/rig.js';
import { learnInput, tryExtras, type InterviewContext } from '../rig-check/interview.js';
import { failedCheck, passedCheck, printCheck } from '../rig-check/print-check.js';
import { wiresText } from './show-wiring.js';

const CONTRAST_ADVICE =
  'Most often it is the contrast. Turn the trimmer slowly from one end to the other: on a backpack or ' +
  'a shield it is the small blue box. The text stays up while you do.';
const WIRE_ADVICE =
  'No light at all: check the power. One row of blocks, or rubbish: check the wires to the Uno. ' +
  'The text comes back by itself within 3 s of mending them.';

async function askAboutLcd(rig: Rig, { signal, simulator }: InterviewContext): Promise<void> {
  say(`\nThe ${simulator ? 'simulated LCD shows' : 'LCD should now show'}:`);
  say(
    frameLines(simulator?.lcd ?? TEST_FRAME)
      .map((line) => `  ${line}`)
      .join('\n'),
  );
  say('If it is blank, or shows only blocks, turn the contrast trimmer first.');
  for (let tries = 0; !(await askYesOrNo('Can you read it?', true, signal)); tries++) {
    say(tries % 2 === 0 ? CONTRAST_ADVICE : `${WIRE_ADVICE}\n${wiresText(rig.display)}`);
  }
}

async function judgeExtra({ question, fix }: Trial, signal: AbortSignal): Promise<void> {
  while (!(await askYesOrNo(question, true, signal))) {
    say(fix);
    if (!(await askYesOrNo('Try it again? The game also plays without it.', true, signal))) return;
  }
}

/** Runs doctor's checks until they hold. Resolves with the rig as it is really wired. */
export async function checkUntilSound(
  port: Port,
  rig: Rig,
  context: InterviewContext,
): Promise<Rig> {
  const { signal } = context;
  let wired = rig;
  let lcdIsRead = false;
  for (;;) {
    try {
      await examine({
        port,
        portDescription: port.name,
        rig,
        signal,
        passed: (link, finding) =>
          ['firmware', 'lcd'].includes(link) && printCheck(passedCheck(link, finding)),
        async whenLcdIsUp() {
          if (!lcdIsRead) await askAboutLcd(rig, context);
          lcdIsRead = true;
        },
        async whenSound(sound) {
          say('');
          const learned = await learnInput(sound, context);
          if (learned)
            say('That is not as planned, and does not matter: it will be played as it is.');
          wired = learned ? withFitting(rig, learned.part) : rig;
          await tryExtras(sound, context, (trial) => judgeExtra(trial, signal));
        },
      });
      return wired;
    } catch (error) {
      if (!(error instanceof BoardFailure) || signal.aborted) throw error;
      printCheck(failedCheck(error));
      if (error.link === 'buttons') say(wiresText(rig.input));
      await ask('Mend that, and press Enter to try again.', signal);
    }
  }
}
