import { stopOnSignals } from '../../command/lifetime.js';
import { say } from '../../command/messages.js';
import { rigInUse } from '../../command/remembered-rig.js';
import { Failure, UsageError } from '../../errors/failure.js';
import { GAMES } from '../../games/table.js';
import type { RigChoices } from '../../circuit/rig/choose-rig.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { dataHome } from '../../records/files/home.js';
import { clearOutput, writeOutput } from '../../records/files/output-file.js';
import { RigFile } from '../../records/files/rig-file.js';
import type { ClockName } from '../../scenario/clock/clock.js';
import { readScenario } from '../../scenario/file/read-scenario.js';
import { scenarioFilesOf } from '../../scenario/file/scenario-files.js';
import { JUNIT_REPORT, junitReport } from '../../scenario/junit.js';
import {
  countSteps,
  runScenario,
  type RunListener,
  type ScenarioResult,
} from '../../scenario/run.js';
import type { Scenario } from '../../scenario/scenario.js';
import { loopbackTargets } from '../../scenario/targets/game/pressers.js';
import { printable } from '../../terminal/text.js';
import { style } from '../../terminal/text-style.js';

export interface TestOptions extends RigChoices {
  readonly port?: string;
  readonly loopback?: boolean;
  readonly junit?: string;
  readonly clock?: ClockName;
}

const MARKS = {
  passed: style.green('ok  '),
  failed: style.red('FAIL'),
  skipped: style.yellow('skip'),
};

const printer: RunListener = {
  started({ name, file }, method) {
    console.log(`${style.bold(printable(name))} (${printable(file)})\n  on ${printable(method)}`);
  },
  stepEnded({ file }, { title, line, status, message }) {
    console.log(
      `  ${MARKS[status]} ${printable(title)}${status === 'skipped' ? ` (${message})` : ''}`,
    );
    if (status !== 'failed') return;
    for (const text of `${file}:${line}: ${message}`.split('\n'))
      console.log(`       ${printable(text)}`);
  },
};

/** On a real board, a game's rig starts from the remembered one. That is told once. */
function rememberingChooser(): (choices: object) => Rig {
  let file: RigFile | undefined;
  const told = new Set<string>();
  return (choices) =>
    rigInUse(choices, (file ??= new RigFile({ home: dataHome(), warn: say })), (message) => {
      if (!told.has(message)) say(message);
      told.add(message);
    });
}

/** Every file's first fault is told at once, and before any board is touched. */
async function readAll(paths: readonly string[], flags: TestOptions): Promise<Scenario[]> {
  const underTest = await GAMES.find((game) => game.underTest)?.underTest?.(GAMES);
  if (!underTest) throw new RangeError('No game has steps.');
  const options = { flags, chooseGameRig: flags.port ? rememberingChooser() : undefined };
  const faults = new Set<string>();
  const unlessFaulty = <Item>(read: () => Item[]): Item[] => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.add(error.message);
      return [];
    }
  };
  const scenarios = paths
    .flatMap((path) => unlessFaulty(() => scenarioFilesOf(path, say)))
    .flatMap((file) => unlessFaulty(() => [readScenario(file, underTest(), options)]));
  if (faults.size > 0) throw new UsageError([...faults].join('\n'));
  return scenarios;
}

export async function runTests(files: readonly string[], options: TestOptions): Promise<void> {
  const { port, loopback, junit, clock } = options;
  const scenarios = await readAll(files, options);
  for (const scenario of scenarios)
    if (loopback && 'rig' in scenario) loopbackTargets(scenario.rig);
  if (junit) clearOutput(junit, JUNIT_REPORT);

  const { signal } = stopOnSignals();
  const results: ScenarioResult[] = [];
  for (const scenario of scenarios) {
    if (!signal.aborted)
      results.push(
        await runScenario(scenario, { port, loopback, clock, listener: printer, signal }),
      );
  }
  if (junit) writeOutput(junit, JUNIT_REPORT, junitReport(results));

  const counts = (['passed', 'failed', 'skipped'] as const).map(
    (status) => `${countSteps(results, status)} ${status}`,
  );
  console.log(`\nSteps: ${counts.join(', ')}`);
  if (signal.aborted) throw new Failure('Stopped before the end.');
  if (countSteps(results, 'failed') > 0) process.exitCode = 1;
}
