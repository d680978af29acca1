import { Failure, messageOf } from '../errors/failure.js';
import { checkMs, MAX_MS } from './arguments.js';
import type { RunnerWatch } from './runner-watch.js';

const DEFAULT_TIMEOUT_MS = 5000;

export interface Expectation {
  /** Follows "Expected". */
  readonly wanted: string;
  holds(): boolean;
  /** Lines that set what there is against what was wanted. */
  seen?(): string[];
}

/** What was awaited did not come, though nothing broke. */
export class WaitedInVain extends Failure {}

/** Waits for conditions, and shows how things stand when one fails. */
export class Waiter {
  /** Set when the waits are made from a test runner, which has a time limit of its own. */
  runner?: RunnerWatch;
  /** Set when the rig or the program has broken. Every wait then fails with it. */
  private fault: string | null = null;
  private isOver = false;
  private readonly checks = new Set<() => void>();

  /** `scene` gives the lines that every failure ends with. */
  constructor(private readonly scene: () => string[]) {}

  breakDown(fault: string): void {
    this.fault ??= fault;
    this.wake();
  }

  /** What had broken has been replaced. */
  recover(): void {
    this.fault = null;
  }

  /** Has the waiting conditions looked at again. */
  wake(): void {
    for (const check of this.checks) check();
  }

  throwIfBroken(): void {
    if (this.fault || this.isOver) throw this.failure(this.fault ?? 'The board has been closed.');
  }

  failure(problem: string): Failure {
    return new Failure(this.describe(problem));
  }

  /** Resolves with whether the condition came to hold in time. */
  async holdsWithin(holds: () => boolean, timeoutMs: number): Promise<boolean> {
    checkMs(timeoutMs);
    const held = await new Promise<boolean>((resolve) => {
      const finish = (result: boolean) => {
        clearTimeout(timer);
        this.checks.delete(check);
        resolve(result);
      };
      const check = () => {
        if (this.fault || holds()) finish(true);
        else if (this.isOver) finish(false);
      };
      const timer = setTimeout(() => finish(false), timeoutMs);
      this.checks.add(check);
      check();
    });
    // What is on the LCD can still be expected once the board is closed.
    if (this.fault || !held) this.throwIfBroken();
    return held;
  }

  async until(awaited: Expectation, timeoutMs?: number): Promise<void> {
    const describe = (problem: string) => this.describe(problem, awaited.seen?.());
    const limitMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
    const ended = this.runner?.follow(
      (prefix) => describe(`${prefix} ${awaited.wanted}.`),
      timeoutMs === undefined,
    );
    try {
      if (await this.holdsWithin(() => awaited.holds(), limitMs)) return;
    } finally {
      ended?.();
    }
    throw new WaitedInVain(describe(`Expected ${awaited.wanted} within ${limitMs / 1000} s.`));
  }

  /** Waits for work to end, unless something breaks first. */
  async during(wanted: string, work: Promise<unknown>): Promise<void> {
    let done = false;
    work.then(
      () => {
        done = true;
        this.wake();
      },
      (error: unknown) => this.breakDown(messageOf(error)),
    );
    await this.until({ wanted, holds: () => done }, MAX_MS);
  }

  async pause(ms: number): Promise<void> {
    await this.holdsWithin(() => false, ms);
  }

  /** The test is over. Under a runner, that can come in the middle of a wait. */
  end(): void {
    if (!this.runner) return;
    this.runner.tellOfPending();
    this.isOver = true;
    this.wake();
  }

  private describe(problem: string, seen: readonly string[] = []): string {
    return [problem, ...seen, ...this.scene()].join('\n');
  }
}
