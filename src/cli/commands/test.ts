import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import chalk from 'chalk';
import { stopOnSignals } from '../../command/lifetime.js';
import { say } from '../../command/messages.js';
import { rigInUse } from '../../command/remembered-rig.js';
import { Failure, UsageError } from '../../engine/failure.js';
import { GAMES } from '../../games/table.js';
import { chooseRig, type RigChoices } from '../../hardware/choose-rig.js';
import { causeOf } from '../../records/files/files.js';
import { dataHome } from '../../records/files/home.js';
import { RigFile } from '../../records/files/rig-file.js';
import { readScenario } from '../../scenario/file/read-scenario.js';
import { junitReport } from '../../scenario/junit.js';
import {
  countSteps,
  runScenario,
  type RunListener,
  type ScenarioResult,
} from '../../scenario/run.js';
import type { Scenario } from '../../scenario/steps.js';
import { loopbackTargets } from '../../scenario/targets/pressers.js';
import { printable } from '../../terminal/text.js';

export interface TestOptions extends RigChoices {
  readonly port?: string;
  readonly loopback?: boolean;
  readonly junit?: string;
}

const MARKS = {
  passed: chalk.green('ok  '),
  failed: chalk.red('FAIL'),
  skipped: chalk.yellow('skip'),
};

const printer: RunListener = {
  started({ name, file }, method) {
    console.log(`${chalk.bold(printable(name))} (${printable(file)})\n  on ${printable(method)}`);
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

/** Every file's first fault is told at once, and before any board is touched. */
async function readAll(files: readonly string[]): Promise<Scenario[]> {
  const underTest = await GAMES.find((game) => game.underTest)?.underTest?.();
  if (!underTest) throw new RangeError('No game has steps.');
  const faults: string[] = [];
  const scenarios = files.flatMap((file) => {
    try {
      return [readScenario(file, underTest())];
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      faults.push(error.message);
      return [];
    }
  });
  if (faults.length > 0) throw new UsageError(faults.join('\n'));
  return scenarios;
}

function writeJunit(path: string, results: readonly ScenarioResult[]): void {
  if (/\.ya?ml$/i.test(path))
    throw new UsageError(
      `--junit would overwrite ${path}. Give it a file of its own, such as report.xml.`,
    );
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, junitReport(results));
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${causeOf(error)}. Give --junit another file.`);
  }
}

export async function runTests(files: readonly string[], options: TestOptions): Promise<void> {
  const { port, loopback, junit } = options;
  const scenarios = await readAll(files);
  const rig = port
    ? rigInUse(options, new RigFile({ home: dataHome(), warn: say }))
    : chooseRig(options);
  if (loopback) loopbackTargets(rig);
  // Written empty first, so that a bad path shows now and no older report outlives a crash.
  if (junit) writeJunit(junit, []);

  const { signal } = stopOnSignals();
  const results: ScenarioResult[] = [];
  for (const scenario of scenarios) {
    if (!signal.aborted)
      results.push(await runScenario(scenario, { rig, port, loopback }, printer, signal));
  }
  if (junit) writeJunit(junit, results);

  const counts = (['passed', 'failed', 'skipped'] as const).map(
    (status) => `${countSteps(results, status)} ${status}`,
  );
  console.log(`\nSteps: ${counts.join(', ')}`);
  if (signal.aborted) throw new Failure('Stopped before the end.');
  if (countSteps(results, 'failed') > 0) process.exitCode = 1;
}
