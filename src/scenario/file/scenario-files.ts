import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messageOf, UsageError } from '../../errors/failure.js';
import { packageFile } from '../../package-files.js';

const MAX_BYTES = 1024 * 1024;
const SHIPPED = packageFile('scenarios');

function shippedNames(): string[] {
  return readdirSync(SHIPPED).map((name) => basename(name, '.yaml'));
}

/** That file or, if there is none by that name, the shipped scenario of that name. */
export function scenarioPath(fileOrName: string): string {
  const isShipped = shippedNames().includes(fileOrName) && !existsSync(fileOrName);
  return isShipped ? join(SHIPPED, `${fileOrName}.yaml`) : fileOrName;
}

export function readScenarioText(file: string): string {
  let bytes: Buffer;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats)
      throw new Error(`no such file. The shipped scenarios are: ${shippedNames().join(', ')}`);
    if (!stats.isFile()) throw new Error('not a file. Name scenario files, or a folder of them');
    if (stats.size > MAX_BYTES) throw new Error('larger than 1 MB. Split it into several files');
    bytes = readFileSync(file);
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}.`);
  }
  if (/\.[cm]?[jt]s$/i.test(file))
    throw new UsageError(
      `${file}: this is a program. Write a YAML file with "program: ${basename(file)}" and "steps:", and test that.`,
    );
  if (bytes.includes(0)) throw new UsageError(`${file}: not UTF-8 text. Save it as UTF-8.`);
  // Text that is copied from a web page brings odd spaces, invisible marks and fences with it.
  return new TextDecoder()
    .decode(bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/^```\w* *$/gm, '');
}

/** A file that cannot be read is taken for one, so that its fault is told. */
function mayBeScenario(file: string): boolean {
  try {
    return /\b(steps?|program)["']? *:|^ *- *(expect|press|pin|output)\b/im.test(
      readScenarioText(file),
    );
  } catch {
    return true;
  }
}

function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return yamlFilesIn(path);
      return /\.ya?ml$/i.test(entry.name) ? [path] : [];
    });
}

/** The scenarios in and below a folder. Anything else stands for itself. */
export function scenarioFilesOf(path: string, tell: (message: string) => void): string[] {
  if (!existsSync(path) || !statSync(path).isDirectory()) return [path];
  let files: string[];
  try {
    files = yamlFilesIn(path);
  } catch (error) {
    throw new UsageError(`${path}: ${messageOf(error)}.`);
  }
  const scenarios = files.filter((file) => {
    if (mayBeScenario(file)) return true;
    tell(`${file} is passed over: it has no "steps:".`);
    return false;
  });
  if (scenarios.length > 0) return scenarios;
  throw new UsageError(
    `${path}: no scenarios are in this folder. Their names end in .yaml or .yml.`,
  );
}
