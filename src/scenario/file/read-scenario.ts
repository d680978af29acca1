import { basename } from 'node:path';
import { existsSync } from 'node:fs';
import { isSeq } from 'yaml';
import { MAX_SEED } from '../../engine/random.js';
import { chooseRig } from '../../circuit/rig/choose-rig.js';
import { readImage } from '../../hardware/firmware.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { chooseProgramRig, layChoices } from '../circuit.js';
import { lookingSteps, WORKING_STEPS } from '../common-steps.js';
import { GAME_ALPHABET } from '../lcd/lcd-text.js';
import { checkProgramFile, type Launch } from '../program/program-process.js';
import { PROCESS_STEPS, programSteps } from '../program/program-steps.js';
import type { RigTest } from '../rig-test.js';
import type { GameUnderTest, Scenario } from '../steps.js';
import { StepReader } from './read-steps.js';
import { readSettings, readTime, readWholeNumber } from './read-values.js';
import { readWiring } from './read-wiring.js';
import { readScenarioText, scenarioPath } from './scenario-files.js';
import { Source } from './source.js';

const GAME_KEYS = ['seed', 'mode'] as const;
const PROGRAM_KEYS = ['set', 'timeout', 'hex'] as const;
const KEYS = ['name', 'program', 'rig', 'lcd', ...GAME_KEYS, ...PROGRAM_KEYS, 'steps'] as const;
const NO_STEPS = 'A scenario needs "steps:", and below it each step after a dash.';
const FOR_PROGRAMS = 'is for a scenario that has "program:".';
const FOR_GAMES = 'is for the game, and this scenario has "program:".';

type Fields = ReadonlyMap<(typeof KEYS)[number], unknown>;

/** What the command line adds to a file. */
export interface ReadingOptions {
  /** The rig's flags. They are laid over what the file says. */
  readonly flags?: object;
  /** For a game on a real board, which starts from the rig that is remembered. */
  readonly chooseGameRig?: (choices: object) => Rig;
}

/** A problem with the flags alone is not the file's. */
function rigOf(source: Source, fields: Fields, choose: () => Rig): Rig {
  const node = fields.get('lcd') ?? fields.get('rig');
  return node === undefined ? choose() : source.checked(node, choose);
}

function readLaunch(source: Source, value: unknown): Launch {
  const node = source.resolve(value);
  const what = 'a file name, or a list of the file and its arguments';
  const [name = '', ...args] = (isSeq(node) ? node.items : [node]).map((item) =>
    source.text(item, what),
  );
  if (name.trim() === '') source.fail(node, `Expected ${what} here.`);
  if ([name, ...args].some((text) => text.includes('\0')))
    source.fail(node, 'No name or argument can hold U+0000.');
  const file = source.path(name);
  if (/\.[cm]?js /.test(name.trim()) && !existsSync(file))
    source.fail(node, 'Give the file alone, or it and its arguments as a list: [blink.js, 13].');
  source.checked(node, () => checkProgramFile(file));
  return { file, args };
}

function readProgram(
  source: Source,
  fields: Fields,
  game: GameUnderTest,
  { flags = {} }: ReadingOptions,
) {
  const launch = readLaunch(source, fields.get('program'));
  const { choices, ...lcd } = readWiring(source, fields.get('rig'), fields.get('lcd'));
  const rig = rigOf(source, fields, () => chooseProgramRig(layChoices(choices, flags)));
  const circuit = { ...lcd, rig };
  const hex = fields.get('hex');
  const image =
    hex === undefined
      ? undefined
      : source.checked(hex, () => readImage(source.path(source.text(hex, 'a file name'))));
  const settings = fields.has('set') ? readSettings(source, fields.get('set')) : [];
  const startMs = fields.has('timeout') ? readTime(source, fields.get('timeout')) : undefined;
  const others = { names: Object.keys(game.steps), reason: FOR_GAMES };
  const reader = new StepReader(source, programSteps(circuit), others);
  return {
    program: { ...launch, circuit, image, settings, startMs },
    steps: reader.readList(fields.get('steps'), source.root, NO_STEPS),
  };
}

function readGame(source: Source, fields: Fields, game: GameUnderTest, options: ReadingOptions) {
  const { flags = {}, chooseGameRig = chooseRig } = options;
  const { choices, size, glyphs } = readWiring(source, fields.get('rig'), fields.get('lcd'));
  if (size !== '16x2' || glyphs.size > 0)
    source.fail(
      fields.get('lcd'),
      `An LCD of another size, or with glyphs of its own, ${FOR_PROGRAMS}`,
    );
  const [seed, mode] = [fields.get('seed'), fields.get('mode')];
  if (mode !== undefined && !game.modes?.length) source.fail(mode, 'The game has no modes.');
  const kinds = { ...lookingSteps(GAME_ALPHABET), ...WORKING_STEPS, ...game.steps };
  const others = { names: Object.keys(PROCESS_STEPS), reason: FOR_PROGRAMS };
  return {
    game,
    rig: rigOf(source, fields, () => chooseGameRig(layChoices(choices, flags))),
    seed:
      seed === undefined
        ? undefined
        : readWholeNumber(source, seed, 'seed', { min: 0, max: MAX_SEED }),
    mode: mode === undefined ? undefined : source.word(mode, 'mode', game.modes ?? []),
    steps: new StepReader<RigTest>(source, kinds, others).readList(
      fields.get('steps'),
      source.root,
      NO_STEPS,
    ),
  };
}

export function parseScenario(
  file: string,
  content: string,
  game: GameUnderTest,
  options: ReadingOptions = {},
): Scenario {
  const source = new Source(file, content);
  const fields = source.fields(source.map(source.root, NO_STEPS), 'key', KEYS);
  const hasProgram = fields.has('program');
  const stray = (hasProgram ? GAME_KEYS : PROGRAM_KEYS).find((key) => fields.has(key));
  if (stray) {
    const reason = hasProgram ? FOR_GAMES : `at the top of a file ${FOR_PROGRAMS}`;
    source.fail(fields.get(stray), `${stray} ${reason}`);
  }
  const name = fields.has('name') ? source.text(fields.get('name'), 'a name on one line') : '';
  const read = hasProgram ? readProgram : readGame;
  return { file, name: name || basename(file), ...read(source, fields, game, options) };
}

/** Reads and checks a file or, if there is none by that name, the shipped scenario of that name. */
export function readScenario(
  fileOrName: string,
  game: GameUnderTest,
  options?: ReadingOptions,
): Scenario {
  const file = scenarioPath(fileOrName);
  return parseScenario(file, readScenarioText(file), game, options);
}
