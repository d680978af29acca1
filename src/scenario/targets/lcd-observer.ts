import { Failure } from '../../engine/failure.js';
import { BLANK_FRAME, frameLines, type Frame } from '../../hardware/lcd/frame.js';
import { checkMs, checkText } from '../arguments.js';

const DEFAULT_TIMEOUT_MS = 5000;

/** A step that did not hold. Its message shows the LCD as it was. */
export class StepFailure extends Failure {
  constructor(problem: string, lcd: Frame) {
    super([problem, 'The LCD showed:', ...frameLines(lcd).map((line) => `  ${line}`)].join('\n'));
  }
}

/** A step that this rig cannot do. It has neither passed nor failed. */
export class StepSkipped extends Error {}

/** LCD text is compared in any letter case, and within one row. */
export function shows({ rows }: Frame, text: string): boolean {
  return rows.some((row) => row.toUpperCase().includes(text.toUpperCase()));
}

/** What a test can see of the LCD, and the means to wait for more. */
export class LcdObserver {
  frame = BLANK_FRAME;
  /** Set when the rig has broken. Every wait then fails with it. */
  private fault: string | null = null;
  private readonly waiters = new Set<() => void>();

  constructor(private readonly onFrame?: (frame: Frame) => void) {}

  see(frame: Frame): void {
    this.frame = frame;
    this.onFrame?.(frame);
    this.wake();
  }

  breakDown(fault: string): void {
    this.fault ??= fault;
    this.wake();
  }

  /** Has the waiting conditions looked at again. */
  wake(): void {
    for (const waiter of this.waiters) waiter();
  }

  throwIfBroken(): void {
    if (this.fault) throw new StepFailure(this.fault, this.frame);
  }

  /** Resolves with whether the condition came to hold in time. */
  async cameTrue(condition: (frame: Frame) => boolean, timeoutMs: number): Promise<boolean> {
    checkMs(timeoutMs);
    const held = await new Promise<boolean>((resolve) => {
      const finish = (result: boolean) => {
        clearTimeout(timer);
        this.waiters.delete(check);
        resolve(result);
      };
      const check = () => {
        if (this.fault || condition(this.frame)) finish(true);
      };
      const timer = setTimeout(() => finish(false), timeoutMs);
      this.waiters.add(check);
      check();
    });
    this.throwIfBroken();
    return held;
  }

  async waitFor(
    wanted: string,
    condition: (frame: Frame) => boolean,
    timeoutMs = DEFAULT_TIMEOUT_MS,
  ): Promise<void> {
    if (await this.cameTrue(condition, timeoutMs)) return;
    throw new StepFailure(`Expected ${wanted} within ${timeoutMs / 1000} s.`, this.frame);
  }

  async waitForText(text: string, timeoutMs?: number): Promise<void> {
    checkText(text);
    await this.waitFor(`"${text}"`, (frame) => shows(frame, text), timeoutMs);
  }

  async pause(ms: number): Promise<void> {
    await this.cameTrue(() => false, ms);
  }
}
