import { isDeepStrictEqual } from 'node:util';
import type { SoundRig } from '../board/doctor/examine.js';
import { learnWiring, understands } from '../board/doctor/learn-wiring.js';
import { BoardFailure } from '../board/failures.js';
import { say } from '../command/messages.js';
import { askYesOrNo } from '../command/questions.js';
import { chooseRig } from '../hardware/choose-rig.js';
import { withPart, type Rig } from '../hardware/rig.js';
import type { RigFile } from '../records/files/rig-file.js';
import type { SimulatedUno } from '../simulator/simulated-uno.js';
import { buttonForKey } from '../terminal/button-keys.js';
import { InputParser } from '../terminal/input.js';
import { keyOf } from '../terminal/widgets/page.js';

interface InterviewContext {
  readonly rig: Rig;
  readonly signal: AbortSignal;
  /** A simulated rig is not remembered. */
  readonly board: { simulator: SimulatedUno } | { rigFile: RigFile };
  readonly report: (finding: string) => void;
}

/** Lets the keyboard press the simulator's buttons, until the returned function is called. */
function lendKeyboard(simulator: SimulatedUno): () => void {
  const parser = new InputParser((event) => {
    if (event.type === 'key' && event.key === 'interrupt') process.emit('SIGINT');
    const button = event.type !== 'click' && buttonForKey(keyOf(event));
    if (button) void simulator.tap(button);
  });
  const onData = (bytes: Buffer) => parser.write(bytes);
  process.stdin.setRawMode(true).on('data', onData);
  say("The arrow keys and Enter are the simulated Uno's buttons.");
  return () => void process.stdin.setRawMode(false).off('data', onData).pause();
}

/** Has each button pressed, and offers to remember a rig that `arrows` would otherwise misread. */
export async function interview(sound: SoundRig, context: InterviewContext): Promise<void> {
  const { rig, signal, board, report } = context;
  const takeKeyboardBack = 'simulator' in board ? lendKeyboard(board.simulator) : undefined;
  const signals = await learnWiring(sound, {
    signal,
    ask: (button) => say(`Press ${button.toUpperCase()}...`),
    heard: report,
  }).finally(takeKeyboardBack);

  const learned = understands(sound.input, signals) ? undefined : sound.input.learn?.(signals);
  const wired = learned ? withPart(rig, learned.part) : rig;
  if ('rigFile' in board && !isDeepStrictEqual(wired, chooseRig({}, board.rigFile.rig))) {
    const question = 'Remember the rig as it is wired, so that `memoruno arrows` needs no flags?';
    if (await askYesOrNo(question, true, signal)) {
      const { rigFile } = board;
      if (await rigFile.write(wired)) return report(`the rig is remembered in ${rigFile.path}`);
      say(`The rig could not be remembered. If ${rigFile.path} is damaged, move it away.`);
    }
  }
  if (learned) {
    throw new BoardFailure(
      'buttons',
      'The buttons are not where the game expects them.',
      learned.otherwise,
    );
  }
}
