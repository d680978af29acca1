import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isSeq } from 'yaml';
import { messageOf, UsageError } from '../../engine/failure.js';
import { MAX_SEED } from '../../engine/random.js';
import { packageFile } from '../../package-files.js';
import { COMMON_STEPS } from '../common-steps.js';
import type { GameUnderTest, Scenario } from '../steps.js';
import { readStep } from './read-step.js';
import { quote, Source } from './source.js';

const MAX_BYTES = 1024 * 1024;
const MAX_STEPS = 10_000;
/** The longest step, `rows` with a timeout, takes five dashes, commas or opening brackets. */
const MAX_ITEMS = 5 * MAX_STEPS + 10;
const SHIPPED = packageFile('scenarios');

function tooManySteps(file: string): UsageError {
  return new UsageError(`${file}: more than 10,000 steps. Split it into several files.`);
}

/** Counted before parsing, which would take seconds on a file that is to be refused anyway. */
function isPlainlyTooLong(content: string): boolean {
  const marks = content.replace(/^ *#.*/gm, '').match(/^ *- |[,[{]/gm) ?? [];
  const firstDash = marks.find((mark) => mark.endsWith('- '));
  return marks.length > MAX_ITEMS || marks.filter((mark) => mark === firstDash).length > MAX_STEPS;
}

function readSeed(source: Source, node: unknown): number {
  const text = source.text(node, 'a number').trim();
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  source.fail(node, `The seed ${quote(text)} is not a whole number from 0 to ${MAX_SEED}.`);
}

function parseScenario(file: string, content: string, game: GameUnderTest): Scenario {
  if (isPlainlyTooLong(content)) throw tooManySteps(file);
  const source: Source = new Source(file, content);
  const root = source.map(source.root, 'A scenario needs "steps:", and below it a list of steps.');
  const fields = source.fields(root, 'key', ['name', 'seed', 'steps']);
  const list = source.resolve(fields.get('steps'));
  if (!isSeq(list) || list.items.length === 0) {
    source.fail(list ?? root, 'A scenario needs "steps:", and below it each step after a dash.');
  }
  if (list.items.length > MAX_STEPS) throw tooManySteps(file);

  const kinds = { ...COMMON_STEPS, ...game.steps };
  const steps = list.items.map((item) => readStep(source, item, kinds));
  const name = fields.has('name') ? source.text(fields.get('name'), 'a name on one line') : '';
  const seed = fields.has('seed') ? readSeed(source, fields.get('seed')) : undefined;
  return { file, name: name || basename(file), seed, game, steps };
}

/** Reads and checks a file or, if there is none by that name, the shipped scenario of that name. */
export function readScenario(fileOrName: string, game: GameUnderTest): Scenario {
  const shipped = readdirSync(SHIPPED).map((name) => basename(name, '.yaml'));
  const isShipped = shipped.includes(fileOrName) && !existsSync(fileOrName);
  const file = isShipped ? join(SHIPPED, `${fileOrName}.yaml`) : fileOrName;
  let bytes: Buffer;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) throw new Error(`no such file. The shipped scenarios are: ${shipped.join(', ')}`);
    if (!stats.isFile()) throw new Error('not a file. Name the scenario files themselves');
    if (stats.size > MAX_BYTES) throw new Error('larger than 1 MB. Split it into several files');
    bytes = readFileSync(file);
  } catch (error) {
    throw new UsageError(`${file}: ${messageOf(error)}.`);
  }
  if (bytes.includes(0)) throw new UsageError(`${file}: not UTF-8 text. Save it as UTF-8.`);
  // Text that is copied from a web page brings no-break spaces with it.
  const content = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  return parseScenario(file, content, game);
}
