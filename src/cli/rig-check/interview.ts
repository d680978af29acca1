import { outputsOf } from '../../circuit/rig/rig-circuit.js';
import type { SoundRig } from '../../board/doctor/examine.js';
import { learnWiring, understands } from '../../board/doctor/learn-wiring.js';
import { boardWentAway } from '../../board/failures.js';
import type { Trial } from '../../board/parts/driver.js';
import { say } from '../../command/messages.js';
import type { Button } from '../../hardware/buttons.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import { buttonForKey } from '../../terminal/button-keys.js';
import { InputParser } from '../../terminal/input.js';
import { keyOf } from '../../terminal/widgets/page.js';

const TRIAL_REPEAT_MS = 1200;

export interface InterviewContext {
  readonly signal: AbortSignal;
  readonly simulator?: SimulatedUno;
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
  process.stdin.setRawMode(true).on('data', onData).resume();
  say("The arrow keys and Enter are the simulated Uno's buttons.");
  return () => void process.stdin.setRawMode(false).off('data', onData).pause();
}

/** Has each button pressed. Resolves with the input as it is wired, if the game would misread it. */
export async function learnInput(sound: SoundRig, { signal, simulator, report }: InterviewContext) {
  const takeKeyboardBack = simulator && lendKeyboard(simulator);
  const ask = (button: Button) =>
    say(`${sound.input.askFor?.(button) ?? `Press ${button.toUpperCase()}`}...`);
  const signals = await learnWiring(sound, { signal, ask, heard: report }).finally(
    takeKeyboardBack,
  );
  return understands(sound.input, signals) ? undefined : sound.input.learn?.(signals);
}

/** Keeps one of the extras lit or sounding while `judge` asks about it. */
export async function tryExtras(
  { connection, extras }: SoundRig,
  { simulator, report }: InterviewContext,
  judge: (trial: Trial) => Promise<void>,
): Promise<void> {
  for (const driver of extras) {
    const extra = driver.attach(connection);
    for (const trial of driver.trials) {
      const again = setInterval(() => trial.show(extra), TRIAL_REPEAT_MS);
      try {
        trial.show(extra);
        await connection.settled();
        const on = (simulator ? outputsOf(simulator.circuit) : [])
          .filter(({ id }) => simulator?.parts.get(id)?.on)
          .map(({ label }) => label);
        if (simulator) report(`on the simulator, now on: ${on.join(', ') || 'nothing'}`);
        await judge(trial);
      } finally {
        clearInterval(again);
        extra.stop();
        await connection.sync();
      }
      if (connection.loss) throw boardWentAway();
    }
  }
}
