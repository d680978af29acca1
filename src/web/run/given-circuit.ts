import { dirname, relative, sep } from 'node:path';
import type { Circuit } from '../../circuit/circuit.js';
import { entriesOf } from '../../circuit/problem.js';
import { parsePin } from '../../hardware/pins.js';
import { readCircuitFile } from '../../scenario/file/circuit-file.js';
import { readKeys } from '../../scenario/file/read-scenario.js';
import { readTypedText } from '../../scenario/file/text-file.js';
import type { Wiring } from './save-test.js';

/** What `--circuit` gives. */
export interface GivenCircuit {
  readonly circuit: Circuit;
  /** For a test that is saved beside the program. */
  readonly wiring: Wiring;
  /** How a scenario sets its parts at the start. */
  readonly settings: object;
  /** Those that it was read from. */
  readonly files: readonly string[];
}

export function loadGivenCircuit(file: string, program: string): GivenCircuit {
  const circuit = readCircuitFile(file);
  const fromProgram = (path: string) => relative(dirname(program), path).replaceAll(sep, '/');
  if (/\.json$/i.test(file))
    return { circuit, wiring: { diagram: fromProgram(file) }, settings: {}, files: [file] };

  const keys = readKeys(file, readTypedText(file));
  const diagram = keys.diagram?.path('the name of a diagram.json');
  const [rig, lcd, parts, set] = [keys.rig, keys.lcd, keys.parts, keys.set].map((key) =>
    key?.plain(),
  );
  return {
    circuit,
    wiring: { rig, lcd, parts, diagram: diagram && fromProgram(diagram) },
    settings: Object.fromEntries(
      entriesOf(set)?.filter(([name]) => parsePin(name) === undefined) ?? [],
    ),
    files: diagram ? [file, diagram] : [file],
  };
}
