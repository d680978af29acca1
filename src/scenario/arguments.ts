// memoruno/testing is called from plain JavaScript too, where no compiler catches a wrong argument.
import { inspect } from 'node:util';
import { chooseRig, type RigChoices } from '../hardware/choose-rig.js';
import { RigProblem } from '../hardware/parts/kind.js';
import type { Rig } from '../hardware/rig.js';

/** The longest that a timer can be set for. */
const MAX_MS = 2 ** 31 - 1;

function refuse(value: unknown, wanted: string): never {
  throw new TypeError(`Expected ${wanted}, not ${inspect(value)}.`);
}

export function checkText(text: unknown): void {
  if (typeof text !== 'string') refuse(text, 'a string');
}

export function checkMs(ms: unknown): void {
  if (typeof ms !== 'number' || !(ms >= 0 && ms <= MAX_MS)) refuse(ms, 'a number of milliseconds');
}

export function checkChoice(value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) refuse(value, `one of ${choices.join(', ')}`);
}

export function checkRig(choices: RigChoices): Rig {
  try {
    return chooseRig(choices);
  } catch (error) {
    if (!(error instanceof RigProblem)) throw error;
    throw new TypeError(error.key ? `${error.key}: ${error.problem}` : error.problem, {
      cause: error,
    });
  }
}
