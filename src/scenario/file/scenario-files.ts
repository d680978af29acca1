import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../../errors/failure.js';
import { readTypedText } from './text-file.js';

/** A file that cannot be read is taken for one, so that its fault is told. */
function mayBeScenario(file: string): boolean {
  try {
    return /\b(steps?|program)["']? *:|^ *- *(expect|press|pin|output)\b/im.test(
      readTypedText(file),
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
