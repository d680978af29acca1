import type { Button } from '../../hardware/buttons.js';
import { pinName } from '../../hardware/pins.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { MAX_READING } from '../../hardware/pins.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import type { PinSetting } from '../pins/pin-values.js';
import type { Waiter } from '../waiter.js';

/** Longer than the stock Button's debounce, with room for a busy computer. */
export const PRESS_MS = 100;
/** Longer than Firmata's usual sampling interval of 19 ms. */
const REPORT_MS = 25;

/** Works a program's inputs, and returns only when the program has had the news. */
export class Inputs {
  private readonly held = new Map<number, number | null>();
  private readonly pressed = new Set<Button>();
  private lastPress: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly uno: SimulatedUno,
    private readonly rig: Rig,
    private readonly waiter: Waiter,
    private readonly caughtUp: () => Promise<void>,
  ) {}

  async set(settings: readonly PinSetting[]): Promise<void> {
    // The program's set-up may still be on the wire.
    await this.caughtUp();
    await this.waiter.during('the pins to be set', this.hold(settings));
    await this.heard();
  }

  /** Presses queue behind one another. */
  press(target: Button | number, holdMs: number): Promise<void> {
    const press = this.lastPress.then(async () => {
      await this.caughtUp();
      if (typeof target === 'number') await this.pressPin(target, holdMs);
      else await this.pressButton(target, holdMs);
    });
    this.lastPress = Promise.allSettled([press]);
    return press;
  }

  /** Why what the test did may have had no effect. */
  advice(): string[] {
    const { input } = this.rig;
    const unread = [...this.held.keys()]
      .filter((pin) => !this.isRead(pin))
      .map((pin) => `${pinName(pin)} was set, but the program does not read it.`);
    const buttons = [...this.pressed].flatMap((button) => {
      if (input.type !== 'button-pins') return [];
      const pin = input.pins[button];
      const where = `The ${button.toUpperCase()} button is on ${pinName(pin)}`;
      if (!this.isRead(pin)) return [`${where}, which the program does not read.`];
      if (this.uno.pins.of(pin).level !== 'open') return [];
      return [
        `${where} and goes to ground, but the program has no pull-up there. For a button to 5 V, press ${pinName(pin)}.`,
      ];
    });
    return [...unread, ...buttons];
  }

  private async hold(settings: readonly PinSetting[]): Promise<void> {
    for (const { pin, reading } of settings) this.held.set(pin, reading);
    await Promise.all(settings.map(({ pin, reading }) => this.uno.holdPin(pin, reading)));
  }

  private async heard(): Promise<void> {
    await this.waiter.during('the board to report', this.uno.wait(REPORT_MS));
    await this.caughtUp();
  }

  private async pressButton(button: Button, holdMs: number): Promise<void> {
    const { uno, waiter } = this;
    this.pressed.add(button);
    if (holdMs >= PRESS_MS) return this.downAndUp((down) => uno.setButton(button, down), holdMs);
    // A short press is there to try a debounce, so it is exact.
    await waiter.during('the press to end', uno.tap(button, holdMs, PRESS_MS));
    await this.caughtUp();
  }

  /** The button is wired as the program expects: to ground if its pin rests high, else to 5 V. */
  private async pressPin(pin: number, holdMs: number): Promise<void> {
    const trace = this.uno.pins.of(pin);
    await this.waiter.until({
      wanted: `the program to read ${pinName(pin)}`,
      holds: () => this.isRead(pin),
    });
    // A button to 5 V comes with a resistor to ground, which stays.
    const [pressed, rest] =
      trace.level === 'high' ? [0, this.held.get(pin) ?? null] : [MAX_READING, 0];
    await this.downAndUp((down) => this.hold([{ pin, reading: down ? pressed : rest }]), holdMs);
  }

  /** Johnny-Five loses a press whose two reports reach it together, so each is seen to arrive. */
  private async downAndUp(move: (down: boolean) => Promise<void>, holdMs: number): Promise<void> {
    for (const down of [true, false]) {
      const ms = down ? holdMs : PRESS_MS;
      const lasting = Promise.all([move(down), this.uno.wait(ms)]);
      await Promise.all([
        this.waiter.during('the press to end', lasting),
        ms >= REPORT_MS && this.heard(),
      ]);
    }
  }

  private isRead(pin: number): boolean {
    const { setUp, mode } = this.uno.pins.of(pin);
    return setUp && (mode === 'input' || mode === 'pull-up' || mode === 'analog');
  }
}
