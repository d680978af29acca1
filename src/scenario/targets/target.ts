import { BoardPanel } from '../../board/board-panel.js';
import { SerialDevice } from '../../board/serial-device.js';
import { BUTTONS } from '../../games/arrows/settings.js';
import type { Rig } from '../../hardware/rig.js';
import { SimulatedUno, type SimulatedUnoOptions } from '../../simulator/simulated-uno.js';
import type { Eye } from './eye.js';
import { contactHand, loopbackHand, loopbackTargets, softwareHand, type Hand } from './hands.js';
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
  readonly simulator?: SimulatedUno;
  readonly hand: Hand;
  /** Says how, for the report. */
  readonly method: string;
  close(): Promise<void>;
}

/** Points the eye at a real rig's LCD, and says how it sees. */
function watchRig(panel: BoardPanel, eye: Eye): string {
  // The game would mend this and play on, but a test is there to find loose wires.
  panel.on('lost', (reason) => eye.breakDown(reason));
  if (!panel.attachment?.readable) {
    panel.afterShow = () => Promise.resolve(eye.see(panel.frame));
    return 'LCD not read back: the frame that was sent is checked';
  }
  const readBack = new ReadBack(panel.attachment.display, eye);
  panel.afterShow = () => readBack.refresh();
  return 'LCD read back from its memory';
}

export async function openTarget(
  { rig, port, loopback, simulation }: TargetOptions,
  eye: Eye,
): Promise<Target> {
  const jumperPins = loopback ? loopbackTargets(rig) : null;
  const board = port
    ? new SerialDevice(port)
    : await SimulatedUno.start({ rig, jumpers: loopback ? BUTTONS : [], ...simulation });
  const simulator = board instanceof SimulatedUno ? board : undefined;
  const panel = await BoardPanel.open(board, rig, { warn: (fault) => eye.breakDown(fault) }).catch(
    async (error: unknown) => {
      await simulator?.stop();
      throw error;
    },
  );
  panel.on('lost', () => eye.wake()).on('back', () => eye.wake());

  simulator?.on('lcd', (lcd) => eye.see(lcd));
  const seeing = simulator ? "LCD read from the simulator's model" : watchRig(panel, eye);
  const [hand, pressing] = jumperPins
    ? [loopbackHand(panel, eye, jumperPins), 'presses through the loopback jumpers']
    : simulator
      ? [contactHand(simulator, panel, eye), 'presses on the simulated contacts']
      : [softwareHand(panel, eye), 'presses injected in software'];

  return {
    panel,
    simulator,
    hand,
    method: `${panel.description}; ${seeing}; ${pressing}`,
    async close() {
      await panel.close();
      await simulator?.stop();
    },
  };
}
