import type { BoardPanel } from '../../board/board-panel.js';
import { UsageError } from '../../engine/failure.js';
import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import { LOOPBACK_PINS, pinName, type PerButton } from '../../hardware/pin-map.js';
import type { Rig } from '../../hardware/rig.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import { StepFailure, type Eye } from './eye.js';

/** Presses a button, keeps it down for `holdMs`, and lets go. */
export type Hand = (button: Button, holdMs: number) => Promise<void>;

/** Long after the pin has been driven and a sync has come back, nothing more is coming. */
const JUMPER_TIMEOUT_MS = 1000;

export function softwareHand(panel: BoardPanel, eye: Eye): Hand {
  return async (button, holdMs) => {
    panel.emit('press', button);
    await eye.pause(holdMs).finally(() => panel.emit('release', button));
  };
}

/** The buttons that the game has as down. Waiting on these, not on times, makes a press certain. */
function followButtons(panel: BoardPanel, eye: Eye): Set<Button> {
  const down = new Set<Button>();
  const change = (update: () => unknown) => {
    update();
    eye.wake();
  };
  panel.on('press', (button) => change(() => down.add(button)));
  panel.on('release', (button) => change(() => down.delete(button)));
  panel.on('lost', () => change(() => down.clear()));
  return down;
}

export function contactHand(uno: SimulatedUno, panel: BoardPanel, eye: Eye): Hand {
  const down = followButtons(panel, eye);
  return async (button, holdMs) => {
    await uno.setButton(button, true);
    try {
      // Pressing an unplugged board is allowed, and does nothing.
      await eye.waitFor('the press to arrive', () => down.has(button) || !panel.attachment);
      await eye.pause(holdMs);
    } finally {
      await uno.setButton(button, false);
    }
    await eye.waitFor('the release to arrive', () => !down.has(button));
  };
}

/** The pins that the jumpers lead to. Throws if this rig can have none. */
export function loopbackTargets(rig: Rig): PerButton<number> {
  if (rig.kind !== 'breadboard')
    throw new UsageError(`--loopback needs the breadboard rig, not the ${rig.kind}.`);
  if (BUTTONS.some((button) => Object.values(LOOPBACK_PINS).includes(rig.pins[button]))) {
    throw new UsageError('--loopback needs D8 to D12 for its jumpers: move the buttons off them.');
  }
  return rig.pins;
}

/** A jumper presses by pulling low, and lets go by becoming an input. It is never driven high. */
export function loopbackHand(panel: BoardPanel, eye: Eye, pins: PerButton<number>): Hand {
  const down = followButtons(panel, eye);
  return async (button, holdMs) => {
    const connection = panel.attachment?.connection;
    if (!connection) return;
    const { board, io } = connection;
    const jumper = LOOPBACK_PINS[button];
    board.pinMode(jumper, io.MODES.OUTPUT);
    try {
      await connection.sync();
      await eye.cameTrue(() => down.size > 0, JUMPER_TIMEOUT_MS);
      const other = [...down].find((pressed) => pressed !== button);
      if (other || !down.has(button)) {
        const result = other ? `came in as ${other.toUpperCase()}` : 'did not come in';
        throw new StepFailure(
          `${button.toUpperCase()} ${result}. Check the jumper from ${pinName(jumper)} to ${pinName(pins[button])}.`,
          eye.frame,
        );
      }
      await eye.pause(holdMs);
    } finally {
      board.pinMode(jumper, io.MODES.INPUT);
    }
    await eye.waitFor(`${button.toUpperCase()} to come up again`, () => !down.has(button));
  };
}
