import { rigCircuit } from '../../circuit/rig/rig-circuit.js';
import { choosePort } from '../../board/choose-port.js';
import { BoardFailure, noUno } from '../../board/failures.js';
import { firmwareOn } from '../../board/flash/flash.js';
import { say } from '../../command/messages.js';
import { ask, askYesOrNo, Unanswered } from '../../command/questions.js';
import { boardFlagsOf, type BoardFlags } from '../../command/rig-options.js';
import { Session } from '../../command/session.js';
import { commandLine } from '../../errors/command-line.js';
import { Failure } from '../../errors/failure.js';
import { arrowsGame } from '../../games/arrows/game.js';
import { GAMES } from '../../games/table.js';
import { chooseRig, flagsFor, optionsOf, RIG_OPTIONS } from '../../circuit/rig/choose-rig.js';
import type { Port } from '../../hardware/line.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { RigFile } from '../../records/files/rig-file.js';
import { SimulatedUno } from '../../simulator/simulated-uno.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { printDetail } from '../rig-check/print-check.js';
import { askForRig } from '../setup/box.js';
import { checkUntilSound } from '../setup/check-rig.js';
import { showWiring } from '../setup/show-wiring.js';
import { putFirmware } from './flash.js';

async function findBoard(named: string | undefined, signal: AbortSignal): Promise<Port> {
  for (;;) {
    try {
      const { ports, device, listed, description } = await choosePort(named);
      if (!device) throw noUno(ports);
      say(`Looking for Firmata on ${description}.`);
      const found = await firmwareOn(device, signal);
      if (
        !found &&
        !(await askYesOrNo('It has no Firmata yet. Put StandardFirmata on it?', true, signal))
      ) {
        throw new Failure('Nothing was written. memoruno needs Firmata on the board to go on.');
      }
      say(`${found ?? (await putFirmware(device, listed, { signal }))} is on the board.`);
      return device;
    } catch (error) {
      if (!(error instanceof BoardFailure) || signal.aborted) throw error;
      say(`${error.message}\nWith no board, try \`memoruno setup --sim\`.`);
      await ask('Press Enter to look again.', signal);
    }
  }
}

async function chooseWhatIsWired(
  flags: BoardFlags,
  remembered: Rig | undefined,
  signal: AbortSignal,
): Promise<Rig> {
  if (RIG_OPTIONS.some(({ key }) => key in flags)) return chooseRig(flags, remembered);
  if (!remembered) return askForRig(signal);
  const parts = [
    remembered.name,
    ...[remembered.input, ...remembered.extras].map(({ type }) => type),
  ];
  const question = `Last time it was: ${parts.join(', ').replace('button-pins', 'buttons')}. Go on with that?`;
  return (await askYesOrNo(question, true, signal)) ? remembered : askForRig(signal);
}

/** From the box to a rig that is checked and, on a real board, remembered. */
async function setUpRig(flags: BoardFlags, { signal, store }: Session): Promise<Rig> {
  const rigFile = flags.sim ? undefined : new RigFile(store);
  // Flags that cannot be wired are refused before the board is touched.
  chooseRig(flags, rigFile?.rig);
  const device = flags.sim ? undefined : await findBoard(flags.port, signal);
  const planned = await chooseWhatIsWired(flags, rigFile?.rig, signal);
  // So that it can be left here and taken up again. A rig that works is kept until this one does.
  if (rigFile && !rigFile.rig) await rigFile.write(planned);
  await showWiring(planned, signal);

  const port = device ?? (await SimulatedUno.start({ circuit: rigCircuit(planned) }));
  const simulator = port instanceof SimulatedUno ? port : undefined;
  const rig = await checkUntilSound(port, planned, {
    signal,
    simulator,
    report: printDetail,
  }).finally(() => simulator?.stop());
  await rigFile?.write(rig);
  const command = commandLine('arrows', ...boardFlagsOf(flags), ...flagsFor(rig, rigFile?.rig));
  say(`\nAll set. From now on, play with \`${command}\`.`);
  return rig;
}

export async function setup(flags: BoardFlags): Promise<void> {
  if (!hasTerminal())
    throw new Failure(
      'setup asks questions, so it needs a terminal. In a script, use flash and doctor.',
    );
  await Session.run(GAMES, {}, async (session) => {
    const again = `\`${commandLine('setup', ...boardFlagsOf(flags))}\` ${flags.sim ? 'starts it' : 'takes it up'} again`;
    say(`Ctrl-C leaves at any time, and ${again}.\n`);
    try {
      const rig = await setUpRig(flags, session);
      await ask(
        'Now a first round: watch three arrows, then repeat them. Press Enter to start.',
        session.signal,
      );
      const firstRound = {
        port: flags.port,
        sim: flags.sim,
        rig: rig.name,
        ...optionsOf(rig),
        firstRound: true,
      };
      await arrowsGame.play(session, { seed: undefined, ...firstRound });
    } catch (error) {
      if (!session.signal.aborted && !(error instanceof Unanswered)) throw error;
      throw new Failure(`Stopped. ${again}.`);
    }
  });
}
