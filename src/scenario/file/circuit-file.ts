import type { Circuit } from '../../circuit/circuit.js';
import { readSettings } from '../steps/board-steps.js';
import { readProgramWiring } from '../wiring.js';
import { readDiagramFile } from './diagram-file.js';
import { readKeys, wiringIn } from './read-scenario.js';
import { readTypedText } from './text-file.js';

/** What a diagram.json or a scenario wires. The scenario's `set` is how its parts start. */
export function readCircuitFile(path: string): Circuit {
  if (/\.json$/i.test(path)) return readDiagramFile(path);
  const fields = readKeys(path, readTypedText(path));
  const { circuit } = readProgramWiring(wiringIn(fields));
  const settings = fields.set ? readSettings(fields.set, circuit) : [];
  const parts = circuit.parts.map((part) => {
    const own = settings.find((each) => 'part' in each && each.part === part.id);
    return own && 'part' in own ? { ...part, inputs: { ...part.inputs, ...own.inputs } } : part;
  });
  return { ...circuit, parts };
}
