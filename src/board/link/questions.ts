import { sysex, SYSEX } from '../../hardware/firmata.js';
import { ALL_PINS, USB_PINS } from '../../hardware/pins.js';
import type { Transport } from '../transport.js';

/** These two are never set up, so there is always more than one pin to ask after. */
const SPARE_PINS = USB_PINS;

interface Question {
  readonly pin: number;
  readonly mode: number | undefined;
  readonly answered: () => void;
}

/**
 * Asks after one pin after another. An answer comes when all that was sent before it is done, so it
 * marks a place in the stream; its pin tells which question it is for; and it proves that pin's mode.
 */
export class Questions {
  private readonly open: Question[] = [];
  private asked = 0;

  constructor(
    private readonly transport: Transport,
    private readonly modes: ReadonlyMap<number, number>,
  ) {}

  get areOpen(): boolean {
    return this.open.length > 0;
  }

  ask(answered: () => void = () => undefined): void {
    const pin = this.nextPin();
    this.open.push({ pin, mode: this.modes.get(pin), answered });
    this.transport.write(sysex(SYSEX.PIN_STATE_QUERY, pin));
  }

  /** An answer stands for the earlier ones too. Returns whether all was as it should be. */
  take(pin: number, mode: number): boolean {
    const done = this.open.splice(0, this.open.findIndex((question) => question.pin === pin) + 1);
    for (const { answered } of done) answered();
    return done.length === 1 && (done[0]?.mode ?? mode) === mode;
  }

  giveUp(): void {
    for (const { answered } of this.open.splice(0)) answered();
  }

  /** No two open questions share a pin, or lost answers would leave every later one late for good. */
  private nextPin(): number {
    const pins = [...this.modes.keys(), ...SPARE_PINS];
    const due = pins[this.asked++ % pins.length] ?? 0;
    const isFree = (pin: number) => this.open.every((question) => question.pin !== pin);
    // With none free, an answer for the newest's pin frees the most.
    return [due, ...ALL_PINS].find(isFree) ?? this.open.at(-1)?.pin ?? due;
  }
}
