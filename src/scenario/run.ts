import { Failure } from '../errors/failure.js';
import { ProgramTest } from './program/program-test.js';
import { RigTest } from './rig-test.js';
import type { Scenario, WrittenStep } from './steps.js';
import { StepSkipped } from './targets/lcd-observer.js';

export interface StepResult {
  readonly title: string;
  readonly line: number;
  readonly status: 'passed' | 'failed' | 'skipped';
  /** Why it failed, or was skipped. */
  readonly message: string;
  readonly ms: number;
}

export interface ScenarioResult {
  readonly scenario: Scenario;
  readonly method: string;
  readonly steps: readonly StepResult[];
  /** What its program wrote. */
  readonly output?: string;
}

export interface RunListener {
  started(scenario: Scenario, method: string): void;
  stepEnded(scenario: Scenario, result: StepResult): void;
}

export interface RunOptions {
  /** With none, the simulator. */
  readonly port?: string;
  readonly loopback?: boolean;
  readonly listener: RunListener;
  readonly signal: AbortSignal;
}

/** A game or a program on its board. */
interface RunningTest {
  readonly method: string;
  readonly output?: string;
  beforeSteps?(): Promise<void>;
  afterSteps?(): Promise<void>;
  abort(reason: string): void;
  close(): Promise<void>;
}

type Verdict = Pick<StepResult, 'status' | 'message'>;

function verdictOf(error: unknown): Verdict {
  if (error instanceof StepSkipped) return { status: 'skipped', message: error.message };
  if (error instanceof Failure) return { status: 'failed', message: error.message };
  throw error;
}

function verdictAfter(work: Promise<unknown> | undefined): Promise<Verdict> {
  return Promise.resolve(work).then(() => ({ status: 'passed', message: '' }), verdictOf);
}

/** The first step also answers for the start, and the last for what it leaves behind. */
async function runStep<Test extends RunningTest>(
  test: Test,
  steps: readonly WrittenStep<Test>[],
  index: number,
): Promise<Verdict> {
  const before = await verdictAfter(index === 0 ? test.beforeSteps?.() : undefined);
  if (before.status === 'failed') return before;
  const verdict = await verdictAfter(steps[index]?.step(test));
  if (verdict.status === 'failed' || index < steps.length - 1) return verdict;
  const after = await verdictAfter(test.afterSteps?.());
  return after.status === 'failed' ? after : verdict;
}

async function runSteps<Test extends RunningTest>(
  scenario: Scenario,
  written: readonly WrittenStep<Test>[],
  starting: Promise<Test>,
  { port, listener, signal }: RunOptions,
): Promise<ScenarioResult> {
  const start = await verdictAfter(starting);
  const test = start.status === 'passed' ? await starting : undefined;
  const method = test?.method ?? `${port ?? 'a simulated Uno'}; it could not be set up`;
  listener.started(scenario, method);

  const abort = () => test?.abort('Stopped by a signal.');
  if (signal.aborted) abort();
  signal.addEventListener('abort', abort);
  const steps: StepResult[] = [];
  let failed = false;
  try {
    for (const [index, { line, title }] of written.entries()) {
      const startedAt = performance.now();
      let verdict = start;
      if (failed) verdict = { status: 'skipped', message: 'an earlier step failed' };
      else if (test) verdict = await runStep(test, written, index);
      failed ||= verdict.status === 'failed';
      const result = { title, line, ...verdict, ms: performance.now() - startedAt };
      steps.push(result);
      listener.stepEnded(scenario, result);
    }
  } finally {
    signal.removeEventListener('abort', abort);
    await test?.close();
  }
  return { scenario, method, steps, output: test?.output };
}

/** Runs one scenario on a board of its own. The steps after a failure are skipped. */
export function runScenario(scenario: Scenario, options: RunOptions): Promise<ScenarioResult> {
  const { port, loopback } = options;
  if ('program' in scenario)
    return runSteps(scenario, scenario.steps, ProgramTest.start(scenario.program, port), options);
  const { game, rig, seed, mode } = scenario;
  const starting = RigTest.start(game, { rig, seed, mode, port, loopback });
  return runSteps(scenario, scenario.steps, starting, options);
}

export function countSteps(
  results: readonly ScenarioResult[],
  status: StepResult['status'],
): number {
  return results.flatMap(({ steps }) => steps).filter((step) => step.status === status).length;
}
