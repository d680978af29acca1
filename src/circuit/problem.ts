import { UsageError } from '../errors/failure.js';
import { nearest } from '../errors/nearest.js';

const LONGEST_QUOTE = 40;

/** A mistake in what a user wrote. `path` is the keys that lead to it, for finding its line. */
export class CircuitProblem extends UsageError {
  constructor(
    message: string,
    readonly path: readonly (string | number)[] = [],
  ) {
    super(message);
  }
}

export function quoted(written: unknown): string {
  const text = typeof written === 'string' ? written : (JSON.stringify(written) ?? 'nothing');
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);
}

/** Letter case, dashes and underscores never matter in a name. */
export function findName(written: string, names: readonly string[]): string | undefined {
  const plain = (name: string) =>
    name
      .trim()
      .toLowerCase()
      .replace(/(?<=\w)[-_ ](?=\w)/g, '');
  return (
    names.find((name) => name === written) ?? names.find((name) => plain(name) === plain(written))
  );
}

/** The name that was written, or an error with the choices. `lack` starts it: `There is no part`. */
export function readName(
  written: string,
  names: readonly string[],
  lack: string,
  path: readonly (string | number)[] = [],
): string {
  const name = findName(written, names);
  if (name !== undefined) return name;
  const meant = nearest(written.slice(0, LONGEST_QUOTE).toLowerCase(), names);
  const hint = meant ? ` Did you mean "${meant}"?` : '';
  throw new CircuitProblem(
    `${lack} ${quoted(written)}.${hint} The choices: ${names.join(', ') || 'none'}.`,
    path,
  );
}

/** The entries of a map. Undefined for a list or a single value. */
export function entriesOf(written: unknown): [string, unknown][] | undefined {
  const isMap = typeof written === 'object' && written !== null && !Array.isArray(written);
  return isMap ? Object.entries(written).filter(([, value]) => value !== undefined) : undefined;
}
