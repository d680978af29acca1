import { rigCircuit } from '../../circuit/rig/rig-circuit.js';
import { isDeepStrictEqual } from 'node:util';
import { choosePort, NO_PORT } from '../../board/choose-port.js';
import { examine, type SoundRig } from '../../board/doctor/examine.js';
import { BoardFailure, boardWentAway, noUno, type Link } from '../../board/failures.js';
import { describePort } from '../../board/ports.js';
import { stopOnSignals } from '../../command/lifetime.js';
import { say } from '../../command/messages.js';
import { askYesOrNo, Unanswered } from '../../command/questions.js';
import { rigInUse } from '../../command/remembered-rig.js';
import { boardFlagsOf, type BoardFlags } from '../../command/rig-options.js';
import { commandLine } from '../../errors/command-line.js';
import { Failure } from '../../errors/failure.js';
import { chooseRig, flagsFor, optionsOf } from '../../circuit/rig/choose-rig.js';
import { namedRig, withFitting, type Rig } from '../../circuit/rig/rig.js';
import { dataHome } from '../../records/files/home.js';
import { RigFile } from '../../records/files/rig-file.js';
import { SimulatedUno } from '../../simulator/simulated-uno.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { printable } from '../../terminal/text.js';
import { learnInput, tryExtras, type InterviewContext } from '../rig-check/interview.js';
import {
  failedCheck,
  passedCheck,
  printCheck,
  printDetail,
  type Check,
} from '../rig-check/print-check.js';

const CONTRAST_HINT =
  'The LCD should say MEMORUNO DOCTOR. If it is lit but blank, or shows only blocks, turn its ' +
  'contrast trimmer: software cannot see that.';

export interface DoctorOptions extends BoardFlags {
  readonly json?: boolean;
}

const described = (rig: Rig) => [rig.name, optionsOf(rig)];

/** Has each button pressed and each extra tried, and offers to remember the rig. */
async function interview(
  sound: SoundRig,
  rig: Rig,
  context: InterviewContext,
  rigFile?: RigFile,
): Promise<Rig> {
  const { signal, report } = context;
  const learned = await learnInput(sound, context);
  await tryExtras(sound, context, async ({ question, fix }) => {
    if (!(await askYesOrNo(question, true, signal)))
      throw new BoardFailure('extras', `${question} No.`, fix);
  });
  const wired = learned ? withFitting(rig, learned.part) : rig;
  if (rigFile && !isDeepStrictEqual(described(wired), described(rigFile.rig ?? namedRig()))) {
    const question = 'Remember the rig as it is wired, so that `memoruno arrows` needs no flags?';
    if ((await askYesOrNo(question, true, signal)) && (await rigFile.write(wired))) {
      report(`the rig is remembered in ${rigFile.path}`);
      return wired;
    }
  }
  if (!learned) return rig;
  throw new BoardFailure(
    'buttons',
    'The buttons are not where the game expects them.',
    learned.otherwise,
  );
}

export async function doctor(options: DoctorOptions): Promise<void> {
  const { signal } = stopOnSignals();
  const rigFile = options.sim ? undefined : new RigFile({ home: dataHome(), warn: say });
  const rig = rigFile ? rigInUse(options, rigFile) : chooseRig(options);
  const { ports, device, description } = options.sim ? NO_PORT : await choosePort(options.port);
  const checks: Check[] = [];
  const record = (check: Check) => {
    checks.push(check);
    if (!options.json) printCheck(check);
  };
  const passed = (link: Link, finding: string) => record(passedCheck(link, finding));
  if (!options.json && !options.sim) {
    console.log(printable(`Serial ports: ${ports.map(describePort).join(', ') || 'none'}`));
  }

  const simulator = options.sim
    ? await SimulatedUno.start({ circuit: rigCircuit(rig) })
    : undefined;
  const whenSound = async (sound: SoundRig) => {
    if (options.json) return;
    if (!simulator) console.log(CONTRAST_HINT);
    const context = { signal, simulator, report: printDetail };
    const wired = hasTerminal() ? await interview(sound, rig, context, rigFile) : rig;
    if (sound.connection.loss) throw boardWentAway();
    const command = commandLine(
      'arrows',
      ...boardFlagsOf(options),
      ...flagsFor(wired, rigFile?.rig),
    );
    console.log(printable(`All is well. Play with \`${command}\`.`));
  };

  try {
    const port = simulator ?? device;
    if (!port) throw noUno(ports);
    await examine({
      port,
      portDescription: description || port.name,
      rig,
      signal,
      passed,
      whenSound,
    });
  } catch (error) {
    if (signal.aborted || error instanceof Unanswered)
      throw new Failure('Stopped before the checks were done.');
    if (!(error instanceof BoardFailure)) throw error;
    record(failedCheck(error));
    process.exitCode = 1;
  } finally {
    await simulator?.stop();
  }
  const ok = checks.every((check) => check.ok);
  if (options.json) console.log(JSON.stringify({ ok, ports, checks }, null, 2));
}
