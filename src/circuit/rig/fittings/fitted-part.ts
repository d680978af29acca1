import type { End, Part } from '../../circuit.js';

/**
 * A part, and the wires of those legs that do not go where they usually do. It is plain data, since
 * every command's flags load the fittings, and none should wait for the models of all the parts.
 */
export interface FittedPart {
  readonly part: Part;
  readonly legs: Readonly<Record<string, End>>;
}

export function fitted(part: Part, legs: FittedPart['legs'] = {}): FittedPart {
  return { part, legs };
}
