import {
  BUTTONS,
  perButton,
  WIRING_ORDER,
  type Button,
  type PerButton,
} from '../../hardware/buttons.js';
import { makeFrame } from '../../hardware/lcd/frame.js';
import { SYMBOL_GLYPHS } from '../../hardware/lcd/glyphs.js';
import { BoardFailure, boardWentAway } from '../failures.js';
import type { InputDriver } from '../parts/driver.js';
import { TEST_FRAME, type SoundRig } from './examine.js';

const PATIENCE_MS = 20_000;

export interface Interview {
  readonly signal: AbortSignal;
  ask(button: Button): void;
  heard(finding: string): void;
}

/** Whether the game would take each of these signals for the right button. */
export function understands(input: InputDriver, signals: PerButton<number>): boolean {
  return BUTTONS.every((button) => input.takenFor(signals[button]) === button);
}

async function askFor(button: Button, sound: SoundRig, interview: Interview): Promise<number> {
  const { connection, display, input, sensor } = sound;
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
      `No press of ${input.nameOf(button)} came in ${PATIENCE_MS / 1000} s.`,
      input.deadFix,
    );
  } finally {
    clearTimeout(timer);
    connection.off('lost', abort);
  }
}

/** Asks for each button in turn, and resolves with the signal that each gave. */
export async function learnWiring(
  sound: SoundRig,
  interview: Interview,
): Promise<PerButton<number>> {
  const signals = new Map<Button, number>();
  const { input } = sound;
  try {
    for (const button of WIRING_ORDER) {
      const signal = await askFor(button, sound, interview);
      const name = button.toUpperCase();
      const mistaken = input.takenFor(signal);
      const twin = [...signals].find(
        ([, other]) => Math.abs(other - signal) <= input.tolerance,
      )?.[0];
      const lookalike = twin ?? (!input.learn && mistaken !== button ? mistaken : undefined);
      if (lookalike) {
        throw new BoardFailure(
          'buttons',
          `${name} gives the same signal as ${lookalike.toUpperCase()} (${input.describe(signal)}).`,
          'If you pressed the right one, the two are joined: separate their wires. Then run doctor again.',
        );
      }
      signals.set(button, signal);
      const surprise = mistaken
        ? `the game would take it for ${mistaken.toUpperCase()}`
        : 'the game would miss it';
      interview.heard(
        `${name}: ${input.describe(signal)}${mistaken === button ? '' : `, so ${surprise}`}`,
      );
    }
  } finally {
    await sound.display.show(TEST_FRAME);
  }
  return perButton((button) => signals.get(button) ?? NaN);
}
