import { ALL_PINS, I2C_PINS } from '../../hardware/pins.js';
import { GND, pinEnd, SUPPLY, type Circuit } from '../circuit.js';
import { addressesOf } from '../kinds.js';
import type { I2cDevice } from '../part.js';
import { LivePart, type PartHost } from './live-part.js';
import { Nets, type Driver, type LiveLeg } from './nets.js';

/** Parts that answer each other for longer than this are oscillating, and are left as they are. */
const MOST_ROUNDS = 64;

export interface CircuitHost extends PartHost {
  /** The net of one of the Uno's pins may have changed. */
  pinChanged(pin: number): void;
  short(high: Driver, low: Driver): void;
}

/** A circuit while it runs. Whoever plays the Uno drives `pins`, and then calls `settle`. */
export class LiveCircuit {
  readonly pins: readonly LiveLeg[];
  readonly parts: ReadonlyMap<string, LivePart>;
  private readonly nets: Nets;
  private readonly supply: LiveLeg;
  private readonly leads = new Map<number, LiveLeg>();
  private readonly bus = new Map<number, LivePart>();
  private isSettling = false;

  constructor(circuit: Circuit, host: CircuitHost) {
    const nets = (this.nets = new Nets(circuit.nets));
    nets.onShort = (high, low) => host.short(high, low);
    const ground = nets.leg(GND);
    this.supply = nets.leg(SUPPLY);
    for (const rail of [ground, this.supply]) {
      rail.net.isSupply = true;
      rail.drive(false);
    }
    this.pins = ALL_PINS.map((pin) => nets.leg(pinEnd(pin), () => host.pinChanged(pin)));
    const partHost: PartHost = {
      now: () => host.now(),
      report: (id, changes) => host.report(id, changes),
      after: (us, action) =>
        host.after(us, () => {
          action();
          this.settle();
        }),
    };
    this.parts = new Map(
      circuit.parts.map((part) => [part.id, new LivePart(part, nets, partHost)]),
    );
    for (const live of this.parts.values()) {
      const { SDA, SCL } = live.legs;
      if (SDA?.net === this.pins[I2C_PINS.sda]?.net && SCL?.net === this.pins[I2C_PINS.scl]?.net)
        for (const address of addressesOf(live.part)) this.bus.set(address, live);
      live.update();
    }
  }

  setPower(on: boolean): void {
    this.supply.drive(on);
    this.settle();
  }

  /** Holds a pin at a voltage with a test lead, which outweighs the parts. Null lets go. */
  hold(pin: number, volts: number | null): void {
    const lead = this.leads.get(pin) ?? this.nets.leg(pinEnd(pin));
    this.leads.set(pin, Object.assign(lead, { isLead: true }));
    lead.give(volts ?? 0, volts === null ? Infinity : 0);
    this.settle();
  }

  /** Has a pin's net looked at again at the next `settle`. */
  recheck(pin: number): void {
    const leg = this.pins[pin];
    if (leg) this.nets.touch(leg.net);
  }

  deviceAt(address: number): I2cDevice | undefined {
    return this.bus.get(address)?.model.i2c;
  }

  /** In rounds: all parts see the same levels, and what they drive counts in the next. */
  settle(): void {
    if (this.isSettling) return;
    this.isSettling = true;
    const watchers = new Set<() => void>();
    for (let round = 0; round < MOST_ROUNDS; round++) {
      this.nets.solve(watchers);
      if (watchers.size === 0) break;
      for (const watcher of watchers) watcher();
      watchers.clear();
    }
    this.isSettling = false;
  }
}
