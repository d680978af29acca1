import chalk from 'chalk';
import { choosePort, NO_PORT } from '../../board/choose-port.js';
import { examine, type SoundRig } from '../../board/doctor/examine.js';
import { BoardFailure, noUno, type Link } from '../../board/failures.js';
import { describePort } from '../../board/ports.js';
import { stopOnSignals } from '../../command/lifetime.js';
import { say } from '../../command/messages.js';
import type { BoardFlags } from '../../command/open-board.js';
import { rigInUse } from '../../command/remembered-rig.js';
import { Failure } from '../../engine/failure.js';
import { chooseRig } from '../../hardware/choose-rig.js';
import { dataHome } from '../../records/files/home.js';
import { RigFile } from '../../records/files/rig-file.js';
import { SimulatedUno } from '../../simulator/simulated-uno.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { printable } from '../../terminal/text.js';
import { interview } from '../doctor-interview.js';

const CONTRAST_HINT =
  'The LCD should say MEMORUNO DOCTOR. If it is lit but blank, or shows only blocks, turn its ' +
  'contrast trimmer: software cannot see that.';
const INDENT = ' '.repeat(17);

export interface DoctorOptions extends BoardFlags {
  readonly json?: boolean;
}

interface Check {
  readonly link: Link;
  readonly ok: boolean;
  readonly finding: string;
  readonly fix: string | null;
}

function printCheck({ link, ok, finding, fix }: Check): void {
  const lines = [...finding.split('\n'), ...(fix ? [`Fix: ${fix}`] : [])].map(printable);
  const mark = ok ? chalk.green('ok  ') : chalk.red('FAIL');
  console.log(`${mark} ${link.padEnd(11)} ${lines.join(`\n${INDENT}`)}`);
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
  const passed = (link: Link, finding: string) => record({ link, ok: true, finding, fix: null });
  if (!options.json && !options.sim) {
    console.log(printable(`Serial ports: ${ports.map(describePort).join(', ') || 'none'}`));
  }

  const simulator = options.sim ? await SimulatedUno.start({ rig }) : undefined;
  const board = simulator ? { simulator } : rigFile && { rigFile };
  const whenSound = async (sound: SoundRig) => {
    if (options.json) return;
    if (!simulator) console.log(CONTRAST_HINT);
    const report = (finding: string) => console.log(INDENT + printable(finding));
    if (board && hasTerminal()) await interview(sound, { rig, signal, board, report });
    const where = options.port ? ` --port ${options.port}` : simulator ? ' --sim' : '';
    console.log(printable(`All is well. Play with \`memoruno arrows${where}\`.`));
  };

  try {
    const port = simulator ?? device;
    if (!port) throw noUno(ports);
    const portDescription = description || port.name;
    await examine({ port, portDescription, rig, signal, passed, whenSound });
  } catch (error) {
    if (signal.aborted) throw new Failure('Stopped before the checks were done.');
    if (!(error instanceof BoardFailure)) throw error;
    record({ link: error.link, ok: false, finding: error.finding, fix: error.fix });
    process.exitCode = 1;
  } finally {
    await simulator?.stop();
  }
  const ok = checks.every((check) => check.ok);
  if (options.json) console.log(JSON.stringify({ ok, ports, checks }, null, 2));
}
