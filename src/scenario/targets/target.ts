import { rigCircuit } from '../../circuit/rig/rig-circuit.js';
import { BoardPanel } from '../../board/board-panel.js';
import { SerialDevice } from '../../board/serial-device.js';
import { BUTTONS } from '../../hardware/buttons.js';
import type { Panel } from '../../hardware/panel.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { SimulatedUno, type SimulatedUnoOptions } from '../../simulator/simulated-uno.js';
import type { LcdObserver } from './lcd-observer.js';
import { ObservedPanel } from './observed-panel.js';
import {
  contactPresser,
  loopbackPresser,
  loopbackTargets,
  softwarePresser,
  type Presser,
} from './pressers.js';
import { ReadBack } from './read-back.js';

export interface TargetOptions {
  readonly rig: Rig;
  /** With none, the simulator. */
  readonly port?: string;
  readonly loopback?: boolean;
  /** How the simulated board differs from a sound one that is wired as `rig` says. */
  readonly simulation?: SimulatedUnoOptions;
}

/** A board under test: how its buttons are pressed, and how its LCD is seen. */
export interface Target {
  readonly panel: BoardPanel;
  /** The panel as the game is given it. */
  readonly gamePanel: Panel;
  readonly simulator?: SimulatedUno;
  readonly presser: Presser;
  /** Says how, for the report. */
  readonly method: string;
  close(): Promise<void>;
}

/** Points the observer at a real rig's LCD, and says how it sees. */
function watchRig(panel: BoardPanel, observer: LcdObserver): [Panel, string] {
  // The game would mend this and play on, but a test is there to find loose wires.
  panel.on('lost', (reason) => observer.breakDown(reason));
  if (!panel.attachment?.readable) {
    const look = () => Promise.resolve(observer.see(panel.frame));
    return [
      new ObservedPanel(panel, look),
      'LCD not read back: the frame that was sent is checked',
    ];
  }
  const readBack = new ReadBack(panel.attachment.display, observer);
  return [new ObservedPanel(panel, () => readBack.refresh()), 'LCD read back from its memory'];
}

export async function openTarget(
  { rig, port, loopback, simulation }: TargetOptions,
  observer: LcdObserver,
): Promise<Target> {
  const jumperPins = loopback ? loopbackTargets(rig) : null;
  const board = port
    ? new SerialDevice(port)
    : await SimulatedUno.start({
        circuit: rigCircuit(rig, { jumpers: loopback ? BUTTONS : [] }),
        probed: true,
        ...simulation,
      });
  const simulator = board instanceof SimulatedUno ? board : undefined;
  simulator?.on('error', ({ message }) => observer.breakDown(message));
  simulator?.on('pins', () => observer.wake());
  const opening = BoardPanel.open(board, rig, { warn: (fault) => observer.breakDown(fault) });
  const panel = await (simulator?.stopIfFailed(opening) ?? opening);
  panel.on('lost', () => observer.wake()).on('back', () => observer.wake());

  simulator?.on('lcd', (lcd) => observer.see(lcd));
  const [gamePanel, seeing] = simulator
    ? [panel, "LCD read from the simulator's model"]
    : watchRig(panel, observer);
  const [presser, pressing] = jumperPins
    ? [loopbackPresser(panel, observer, jumperPins), 'presses through the loopback jumpers']
    : simulator
      ? [contactPresser(simulator, panel, observer), 'presses on the simulated contacts']
      : [softwarePresser(panel, observer), 'presses injected in software'];

  return {
    panel,
    gamePanel,
    simulator,
    presser,
    method: `${panel.description}; ${seeing}; ${pressing}`,
    async close() {
      await panel.close();
      await simulator?.stop();
    },
  };
}
