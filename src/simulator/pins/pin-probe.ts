import { ALL_PINS, FIRST_ANALOG_PIN } from '../../hardware/pins.js';
import { voltsOf } from '../parts/model.js';
import type { Uno } from '../uno.js';
import { AskedModes } from './asked-modes.js';
import { MAX_READING, type Level, type PinChange, type PinMode } from './pin-state.js';

/** PWM makes thousands of edges a second, so they cross to the computer in batches. */
const BATCH_MS = 4;

/** A test's leads on every pin: they hold pins at a voltage, and note each change. */
export class PinProbe {
  /** As analog readings. They outweigh the parts, but not the chip's own outputs. */
  readonly held = new Map<number, number>();
  private readonly asked = new AskedModes();
  private readonly last: (PinChange | undefined)[] = [];
  private changes: PinChange[] = [];
  private changedAtMs = 0;
  private reportAtMs = 0;

  constructor(
    private readonly uno: Uno,
    private readonly report: (changes: readonly PinChange[], nowMs: number) => void,
  ) {
    uno.onReceive = (byte) => {
      if (this.asked.take(byte)) uno.onPinsChange();
    };
  }

  /** To be called before the parts settle. An analog pin reads what the chip puts on it. */
  charge(): void {
    for (const pin of ALL_PINS) {
      const drive = this.uno.drive(pin);
      if (drive === 'pull-up') this.uno.setInput(pin, true);
      if (pin >= FIRST_ANALOG_PIN && drive !== 'floating')
        this.setReading(pin, drive === 'low' ? 0 : MAX_READING);
    }
  }

  /** To be called after them. */
  settle(): void {
    if (!this.uno.isRunning) this.asked.modes.clear();
    for (const [pin, reading] of this.held) {
      this.uno.setInput(pin, reading > MAX_READING / 2);
      if (pin >= FIRST_ANALOG_PIN) this.setReading(pin, reading);
    }
    this.look();
  }

  /** Forgets what has happened so far, but for how the pins are now. */
  restart(): void {
    this.last.length = 0;
    this.changes = [];
    this.look();
  }

  /** That nothing has changed is news too, but ever less often. */
  flush(always = false): void {
    const nowMs = this.uno.now / 1000;
    if (nowMs < this.reportAtMs && !always) return;
    this.report(this.changes, nowMs);
    this.changes = [];
    this.reportAtMs = nowMs + Math.max(BATCH_MS, (nowMs - this.changedAtMs) / 2);
  }

  private setReading(pin: number, reading: number): void {
    this.uno.setVolts(pin - FIRST_ANALOG_PIN, voltsOf(reading));
  }

  private look(): void {
    const { uno } = this;
    for (const pin of ALL_PINS) {
      const [drive, input, asked] = [uno.drive(pin), uno.inputs[pin], this.asked.modes.get(pin)];
      let level: Level = input === undefined ? 'open' : input ? 'high' : 'low';
      let mode: PinMode = drive === 'pull-up' ? drive : asked === 'analog' ? asked : 'input';
      if (drive === 'high' || drive === 'low') {
        level = drive;
        mode = asked === 'pwm' || asked === 'servo' ? asked : 'output';
      }
      if (asked === 'i2c') mode = asked;
      const setUp = asked !== undefined;
      const last = this.last[pin];
      if (last?.level === level && last.mode === mode && last.setUp === setUp) continue;
      this.changedAtMs = uno.now / 1000;
      this.reportAtMs = Math.min(this.reportAtMs, this.changedAtMs + BATCH_MS);
      this.changes.push((this.last[pin] = { pin, level, mode, setUp, atMs: this.changedAtMs }));
    }
  }
}
