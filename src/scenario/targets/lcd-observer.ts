import { Failure } from '../../errors/failure.js';
import { BLANK_FRAME, type Frame } from '../../hardware/lcd/frame.js';
import { lcdLines, plainCells, type Cells } from '../lcd/cells.js';
import { textShown } from '../lcd/lcd-waits.js';
import { Waiter } from '../waiter.js';

/** A step that did not hold. Its message shows the LCD as it was. */
export class StepFailure extends Failure {
  constructor(problem: string, lcd: Frame) {
    super([problem, ...lcdLines(lcd.rows)].join('\n'));
  }
}

/** A step that this rig cannot do. It has neither passed nor failed. */
export class StepSkipped extends Error {}

/** LCD text is compared in any letter case, and within one row. */
export function shows({ rows }: Frame, text: string): boolean {
  return rows.some((row) => row.toUpperCase().includes(text.toUpperCase()));
}

/** What a test can see of the LCD, and the means to wait for more. */
export class LcdObserver extends Waiter {
  frame = BLANK_FRAME;

  constructor(private readonly onFrame?: (frame: Frame) => void) {
    super(() => lcdLines(this.frame.rows));
  }

  readonly cells = (): Cells => plainCells(this.frame.rows);

  see(frame: Frame): void {
    this.frame = frame;
    this.onFrame?.(frame);
    this.wake();
  }

  /** Resolves with whether the condition came to hold in time. */
  cameTrue(condition: (frame: Frame) => boolean, timeoutMs: number): Promise<boolean> {
    return this.holdsWithin(() => condition(this.frame), timeoutMs);
  }

  waitFor(wanted: string, condition: (frame: Frame) => boolean, timeoutMs?: number): Promise<void> {
    return this.until({ wanted, holds: () => condition(this.frame) }, timeoutMs);
  }

  async waitForText(text: string, timeoutMs?: number): Promise<void> {
    await this.until(textShown(this.cells, text), timeoutMs);
  }
}
