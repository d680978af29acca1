import { Failure } from '../engine/failure.js';
import { RigTest } from './rig-test.js';
import type { Scenario } from './steps.js';
import { StepSkipped } from './targets/lcd-observer.js';
import type { TargetOptions } from './targets/target.js';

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
}

export interface RunListener {
  started(scenario: Scenario, method: string): void;
  stepEnded(scenario: Scenario, result: StepResult): void;
}

type Verdict = Pick<StepResult, 'status' | 'message'>;

function verdictOf(error: unknown): Verdict {
  if (error instanceof StepSkipped) return { status: 'skipped', message: error.message };
  if (error instanceof Failure) return { status: 'failed', message: error.message };
  throw error;
}

/** Runs one scenario on a board of its own. The steps after a failure are skipped. */
export async function runScenario(
  scenario: Scenario,
  options: TargetOptions,
  listener: RunListener,
  signal: AbortSignal,
): Promise<ScenarioResult> {
  let session: RigTest | undefined;
  let startError: unknown;
  try {
    session = await RigTest.start(scenario.game, { ...options, seed: scenario.seed });
  } catch (error) {
    startError = error;
  }
  const method = session?.method ?? `${options.port ?? 'a simulated Uno'}; it could not be set up`;
  listener.started(scenario, method);

  const abort = () => session?.abort('Stopped by a signal.');
  if (signal.aborted) abort();
  signal.addEventListener('abort', abort);
  const steps: StepResult[] = [];
  let failed = false;
  try {
    for (const { step, line, title } of scenario.steps) {
      const startedAt = performance.now();
      let verdict: Verdict;
      if (failed) verdict = { status: 'skipped', message: 'an earlier step failed' };
      else if (!session) verdict = verdictOf(startError);
      else verdict = await step(session).then(() => ({ status: 'passed', message: '' }), verdictOf);
      failed ||= verdict.status === 'failed';
      const result = { title, line, ...verdict, ms: performance.now() - startedAt };
      steps.push(result);
      listener.stepEnded(scenario, result);
    }
  } finally {
    signal.removeEventListener('abort', abort);
    await session?.close();
  }
  return { scenario, method, steps };
}

export function countSteps(
  results: readonly ScenarioResult[],
  status: StepResult['status'],
): number {
  return results.flatMap(({ steps }) => steps).filter((step) => step.status === status).length;
}
