import { EventEmitter, once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import { FREE_PINS, LADDER_IDLE } from '../../hardware/pin-map.js';
import type { KeypadShieldRig, Rig } from '../../hardware/rig.js';
import { watchPins } from '../buttons/pins.js';
import { decodeLadder, rgbShieldButtons, watchLadder } from '../buttons/polled.js';
import type { Connection } from '../connection.js';

/** Two samples of A0 this close are the same key. */
export const LADDER_NOISE = 16;
/** Above this, no key of any known ladder is down. */
const LADDER_IDLE_FROM = LADDER_IDLE - 80;
const SETTLE_MS = 60;

/**
 * Senses presses without assuming which button is which. A signal is the pin that went low, the
 * keypad's reading, or on the RGB shield the button's place in BUTTONS.
 */
export class PressSensor extends EventEmitter<{ press: [] }> {
  signal: number | null = null;
  /** The buttons that were down at the start. */
  held: Button[] = [];
  /** A loopback jumper takes a second pin down, and either may be reported first. */
  private lowest = Infinity;

  private constructor(private readonly connection: Connection) {
    super();
  }

  static async attach(connection: Connection, rig: Rig): Promise<PressSensor> {
    const sensor = new PressSensor(connection);
    if (rig.kind === 'keypad-shield') {
      await sensor.watchKeypad(connection, rig);
      return sensor;
    }
    const active = new Set<number>();
    let ignored: number[] = [];
    const report = (signal: number, on: boolean) => {
      if (on) active.add(signal);
      else active.delete(signal);
      sensor.set(
        [...active].filter((pin) => !ignored.includes(pin)).sort((a, b) => a - b)[0] ?? null,
      );
    };
    const signalOf = (key: Button) =>
      rig.kind === 'breadboard' ? rig.pins[key] : BUTTONS.indexOf(key);
    if (rig.kind === 'breadboard') await watchPins(connection, FREE_PINS, report);
    else await rgbShieldButtons(connection, (button, down) => report(signalOf(button), down));
    sensor.held = BUTTONS.filter((button) => active.has(signalOf(button)));
    // Something else may be wired to a spare pin, and hold it low.
    ignored = [...active];
    sensor.signal = null;
    return sensor;
  }

  /** Resolves when nothing has been down for a moment. Rejects when `limit` aborts. */
  async released(limit: AbortSignal): Promise<void> {
    let wasUp;
    do {
      wasUp = this.signal === null;
      await delay(SETTLE_MS, undefined, { signal: limit });
    } while (!wasUp || this.signal !== null);
  }

  /** Resolves with the next press. Rejects when `limit` aborts. */
  async pressed(limit: AbortSignal): Promise<number> {
    this.lowest = Infinity;
    await once(this, 'press', { signal: limit });
    await this.connection.sync();
    return this.lowest;
  }

  private set(signal: number | null): void {
    const wasUp = this.signal === null;
    this.signal = signal;
    this.lowest = Math.min(this.lowest, signal ?? Infinity);
    if (wasUp && signal !== null) this.emit('press');
  }

  private async watchKeypad(connection: Connection, { ladder }: KeypadShieldRig): Promise<void> {
    let previous = LADDER_IDLE;
    await watchLadder(connection, (reading) => {
      if (Math.abs(reading - previous) <= LADDER_NOISE)
        this.set(reading < LADDER_IDLE_FROM ? reading : null);
      previous = reading;
    });
    const key = this.signal === null ? null : decodeLadder(ladder, this.signal);
    this.held = key ? [key] : [];
  }
}
