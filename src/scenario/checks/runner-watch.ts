/** vitest and Jest end a test after 5 s, unless told otherwise. node:test has no such limit. */
const WARN_FROM_MS = 4500;
const WARN_UNTIL_MS = 4900;
/** A shorter wait is likely to end well. */
const STALLED_MS = 500;

export function isUnderVitestOrJest(): boolean {
  return process.env.VITEST !== undefined || process.env.JEST_WORKER_ID !== undefined;
}

/**
 * A runner that ends a test says only that it timed out, and drops our error. So what was awaited
 * is written to stderr: when the board is closed, and, as that may never happen, just before 5 s.
 */
export class RunnerWatch {
  private readonly startedAt = performance.now();
  private readonly untold = new Set<(prefix: string) => string>();

  /** Returns what to call when the wait ends. A wait with a limit of its own is meant to be long. */
  follow(describe: (prefix: string) => string, hasUsualLimit: boolean): () => void {
    const ageMs = performance.now() - this.startedAt;
    const warnAtMs = Math.max(WARN_FROM_MS, ageMs + STALLED_MS);
    const warn = () => {
      this.untold.delete(describe);
      console.error(describe("memoruno: the runner's 5 s may soon be up. Still waiting for"));
    };
    const warns = hasUsualLimit && warnAtMs <= WARN_UNTIL_MS && isUnderVitestOrJest();
    const timer = warns ? setTimeout(warn, warnAtMs - ageMs) : undefined;
    this.untold.add(describe);
    return () => {
      clearTimeout(timer);
      this.untold.delete(describe);
    };
  }

  tellOfPending(): void {
    // A later wait, such as one for a pin, says more than the press or the start that it is part of.
    const describe = [...this.untold].at(-1);
    if (describe) console.error(describe('memoruno: the test ended while waiting for'));
    this.untold.clear();
  }
}
