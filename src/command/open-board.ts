import { setTimeout as delay } from 'node:timers/promises';
import { BoardPanel } from '../board/board-panel.js';
import { choosePort, NO_PORT } from '../board/choose-port.js';
import { BoardFailure, noUno } from '../board/failures.js';
import { Failure } from '../errors/failure.js';
import { chooseRig } from '../circuit/rig/choose-rig.js';
import { RigFile } from '../records/files/rig-file.js';
import type { SimulatedUno } from '../simulator/simulated-uno.js';
import { hasTerminal } from '../terminal/terminal.js';
import { say } from './messages.js';
import { rigInUse } from './remembered-rig.js';
import type { BoardFlags } from './rig-options.js';
import type { Session } from './session.js';

const WAIT_RETRY_MS = 1000;

export interface OpenBoard {
  readonly panel: BoardPanel;
  readonly simulator?: SimulatedUno;
}

/** Tries until there is a board with its rig on it, and tells each new reason why there is none. */
async function waitForBoard(flags: BoardFlags, session: Session): Promise<OpenBoard> {
  const { store, signal } = session;
  const rig = rigInUse(flags, new RigFile(store), say);
  for (let told = ''; ; await delay(WAIT_RETRY_MS, undefined, { signal })) {
    try {
      const { ports, device } = await choosePort(flags.port);
      if (!device) throw noUno(ports);
      return { panel: await BoardPanel.open(device, rig, { warn: store.warn, signal }) };
    } catch (error) {
      if (!(error instanceof BoardFailure) || signal.aborted) throw error;
      if (error.fix !== told) say(`${error.message}\nWaiting for the board.`);
      told = error.fix;
    }
  }
}

/** The board that was named, else the Uno that is plugged in, else a simulated one. */
export async function openBoard(flags: BoardFlags, session: Session): Promise<OpenBoard> {
  if (flags.wait) return waitForBoard(flags, session);
  const { store, signal } = session;
  const options = { warn: store.warn, signal };
  const { device, description } = flags.sim ? NO_PORT : await choosePort(flags.port);
  if (device) {
    const rig = rigInUse(flags, new RigFile(store), (news) => session.tell(news));
    session.tell(
      `Connecting to ${description}.${flags.port ? '' : ' --port or --sim picks another.'}`,
    );
    return { panel: await BoardPanel.open(device, rig, options) };
  }

  const rig = chooseRig(flags);
  if (!hasTerminal()) {
    throw new Failure('The simulated Uno needs a terminal to play in. For a real one, add --port.');
  }
  session.tell(
    flags.sim ? 'Starting a simulated Uno.' : 'No Uno is plugged in: starting a simulated one.',
  );
  const { SimulatedUno } = await import('../simulator/simulated-uno.js');
  const simulator = await SimulatedUno.start({ rig });
  return {
    simulator,
    panel: await simulator.stopIfFailed(BoardPanel.open(simulator, rig, options)),
  };
}
