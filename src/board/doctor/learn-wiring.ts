import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import {
  LADDER_NAMES,
  LADDERS,
  pinName,
  WIRING_ORDER,
  type PerButton,
} from '../../hardware/pin-map.js';
import type { Rig } from '../../hardware/rig.js';
import { makeFrame } from '../../lcd/frame.js';
import { SYMBOL_GLYPHS } from '../../lcd/glyphs.js';
import { decodeLadder } from '../buttons/polled.js';
import { BoardFailure, boardWentAway } from '../failures.js';
import { buttonName } from '../rigs/attach-buttons.js';
import { TEST_FRAME, type Patient } from './examine.js';
import { LADDER_NOISE } from './press-sensor.js';

const PATIENCE_MS = 20_000;

export interface Interview {
  readonly signal: AbortSignal;
  ask(button: Button): void;
  heard(finding: string): void;
}

function describeSignal(rig: Rig, signal: number): string {
  if (rig.kind === 'breadboard') return `on ${pinName(signal)}`;
  return rig.kind === 'keypad-shield' ? `A0 reads ${signal}` : 'seen';
}

/** The button that the game would take a signal for. */
function takenFor(rig: Rig, signal: number): Button | undefined {
  if (rig.kind === 'breadboard') return BUTTONS.find((button) => rig.pins[button] === signal);
  return (
    (rig.kind === 'keypad-shield' ? decodeLadder(rig.ladder, signal) : BUTTONS[signal]) ?? undefined
  );
}

/** Whether the game, set up for `rig`, would take each of these signals for the right button. */
export function understands(rig: Rig, signals: PerButton<number>): boolean {
  return BUTTONS.every((button) => takenFor(rig, signals[button]) === button);
}

/** The rig as it is really wired. */
export function rigAsWired(rig: Rig, signals: PerButton<number>): Rig {
  if (rig.kind === 'breadboard') return { ...rig, pins: signals };
  return rig.kind === 'keypad-shield' ? { ...rig, ladder: signals } : rig;
}

/** What to do about wiring that differs, if it is not to be remembered. */
export function wayAround(rig: Rig, signals: PerButton<number>): string {
  if (rig.kind === 'breadboard') {
    const pins = WIRING_ORDER.map((button) => pinName(signals[button])).join(',');
    return `Move the wires, or play with --pins ${pins}.`;
  }
  const preset = LADDER_NAMES.find((name) =>
    understands({ kind: 'keypad-shield', ladder: LADDERS[name] }, signals),
  );
  return preset
    ? `Play with --ladder ${preset}.`
    : 'No preset fits: run doctor again, and let it remember the rig.';
}

async function askFor(
  button: Button,
  patient: Patient,
  rig: Rig,
  interview: Interview,
): Promise<number> {
  const { connection, display, sensor } = patient;
  const giveUp = new AbortController();
  const abort = () => giveUp.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  connection.once('lost', abort);
  const limit = AbortSignal.any([interview.signal, giveUp.signal]);
  try {
    await sensor.released(limit);
    interview.ask(button);
    void display.show(makeFrame(`PRESS ${button.toUpperCase()}`, SYMBOL_GLYPHS[button]));
    return await sensor.pressed(limit);
  } catch {
    if (connection.loss) throw boardWentAway();
    throw new BoardFailure(
      'buttons',
      `No press of ${buttonName(rig, button)} came in ${PATIENCE_MS / 1000} s.`,
      rig.kind === 'breadboard'
        ? 'Check that one leg goes to its pin, the diagonal leg to GND, and that the GND rail is wired to the Uno.'
        : 'Check that the shield is seated, and that --rig names it.',
    );
  } finally {
    clearTimeout(timer);
    connection.off('lost', abort);
  }
}

/** Asks for each button in turn, and resolves with the signal that each gave. */
export async function learnWiring(
  patient: Patient,
  rig: Rig,
  interview: Interview,
): Promise<PerButton<number>> {
  const signals = new Map<Button, number>();
  const tolerance = rig.kind === 'keypad-shield' ? LADDER_NOISE : 0;
  try {
    for (const button of WIRING_ORDER) {
      const signal = await askFor(button, patient, rig, interview);
      const name = button.toUpperCase();
      const mistaken = takenFor(rig, signal);
      const twin = [...signals].find(([, other]) => Math.abs(other - signal) <= tolerance)?.[0];
      const lookalike =
        twin ?? (rig.kind === 'rgb-shield' && mistaken !== button ? mistaken : undefined);
      if (lookalike) {
        throw new BoardFailure(
          'buttons',
          `${name} gives the same signal as ${lookalike.toUpperCase()} (${describeSignal(rig, signal)}).`,
          'If you pressed the right one, the two are joined: separate their wires. Then run doctor again.',
        );
      }
      signals.set(button, signal);
      const surprise = mistaken
        ? `the game would take it for ${mistaken.toUpperCase()}`
        : 'the game would miss it';
      interview.heard(
        `${name}: ${describeSignal(rig, signal)}${mistaken === button ? '' : `, so ${surprise}`}`,
      );
    }
  } finally {
    await patient.display.show(TEST_FRAME);
  }
  return Object.fromEntries(signals) as Record<Button, number>;
}
