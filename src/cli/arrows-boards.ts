import { BoardPanel, type BoardPanelOptions } from '../board/board-panel.js';
import { describePort, findPort, listPorts } from '../board/ports.js';
import { SerialDevice } from '../board/serial-device.js';
import { Failure } from '../engine/failure.js';
import { chooseRig } from '../hardware/rig.js';
import { SimulatedUno } from '../simulator/simulated-uno.js';
import type { StoreContext } from '../store/home.js';
import { RigFile } from '../store/rig-file.js';
import { hasTerminal } from '../terminal/terminal.js';
import type { ArrowsOptions } from './commands/arrows.js';
import { say } from './messages.js';
import { rigInUse } from './remembered-rig.js';

export interface ArrowsBoard {
  readonly panel: BoardPanel;
  readonly simulator?: SimulatedUno;
}

async function simulate(
  options: ArrowsOptions,
  panelOptions: BoardPanelOptions,
): Promise<ArrowsBoard> {
  const rig = chooseRig(options);
  if (!hasTerminal()) {
    throw new Failure('The simulated Uno needs a terminal to play in. For a real one, add --port.');
  }
  say(
    options.sim ? 'Starting a simulated Uno.' : 'No Uno is plugged in: starting a simulated one.',
  );
  const simulator = await SimulatedUno.start({ rig });
  try {
    return { simulator, panel: await BoardPanel.open(simulator, rig, panelOptions) };
  } catch (error) {
    await simulator.stop();
    throw error;
  }
}

/** The board that was named, else the Uno that is plugged in, else a simulated one. */
export async function openBoard(
  options: ArrowsOptions,
  store: StoreContext,
  signal: AbortSignal,
): Promise<ArrowsBoard> {
  const panelOptions = { warn: store.warn, signal };
  const found = options.sim || options.port ? undefined : findPort(await listPorts());
  const path = options.port ?? found?.path;
  if (path === undefined) return simulate(options, panelOptions);

  const rig = rigInUse(options, new RigFile(store));
  say(
    found
      ? `Connecting to ${describePort(found)}. --port or --sim picks another.`
      : `Connecting to ${path}.`,
  );
  return { panel: await BoardPanel.open(new SerialDevice(path), rig, panelOptions) };
}
