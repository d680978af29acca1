import type { Circuit } from '../../circuit/circuit.js';
import { readDiagram } from '../../circuit/diagram/read-diagram.js';
import type { Written } from '../written/written.js';
import { readTypedText } from './text-file.js';
import { YamlFile } from './yaml-file.js';
import { YamlValue } from './yaml-value.js';

/** A string, which stays, or a comment, which Wokwi's editor allows. Neither needs its end. */
const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*"?)|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** JSON is read as YAML, which knows its lines and forgives a last comma. `name` is where it is named. */
export function readDiagramFile(path: string, name?: Written): Circuit {
  const read = () => readTypedText(path);
  const text = (name?.checked(read) ?? read())
    .replace(STRING_OR_COMMENT, (all, string?: string) => string ?? all.replace(/[^\n]/g, ''))
    .replaceAll('\t', ' ');
  const file = new YamlFile(path, text);
  return new YamlValue(file, file.root).checked(() => readDiagram(file.data()));
}
