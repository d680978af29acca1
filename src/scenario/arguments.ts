// memoruno/testing is called from plain JavaScript too, where no compiler catches a wrong argument.
import { inspect } from 'node:util';
import { UsageError } from '../errors/failure.js';
import { RigProblem } from '../circuit/rig/fittings/kind.js';

/** The longest that a timer can be set for. */
export const MAX_MS = 2 ** 31 - 1;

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

export function checkTexts(texts: unknown): void {
  if (!Array.isArray(texts)) refuse(texts, 'a list of strings');
  texts.forEach(checkText);
}

/** Reads a value as a file or a flag has it. Here, one that is wrong is the caller's mistake. */
export function checked<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new TypeError(problemOf(error), { cause: error });
  }
}

/** Names a rig's option as a key, not as a flag. */
export function problemOf(error: UsageError): string {
  return error instanceof RigProblem && error.key
    ? `${error.key}: ${error.problem}`
    : error.message;
}
