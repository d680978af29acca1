// The levels on a circuit's nets. Each comes from the sources on it and those that resistors and
// contacts lead to. That is exact for chains and dividers, and this is no analog simulator.
import { UNO, type End, type Net } from '../circuit.js';
import { SUPPLY_VOLTS, type Leg } from '../part.js';

/** A sensor's output. It is firm beside a pull-up, and no short beside a driver. */
const SENSOR_OHMS = 10;
/** Drivers that are further apart than this are a short. */
const AGREEING_VOLTS = 0.5;

interface Level {
  readonly volts: number;
  readonly ohms: number;
  readonly periodUs: number;
}
const FLOATING: Level = { volts: 0, ohms: Infinity, periodUs: 0 };

export interface Resistance {
  readonly nets: readonly [LiveNet, LiveNet];
  /** The part that it is inside. */
  readonly id: string;
  ohms: number;
}

/** A driver, and the closed contacts between it and the net that was asked about. */
export interface Driver {
  readonly leg: LiveLeg;
  readonly through: readonly string[];
}

class LiveNet {
  level = FLOATING;
  readonly legs: LiveLeg[] = [];
  readonly resistances: Resistance[] = [];
  /** A rail. What is beyond it cannot change it. */
  isSupply = false;
}

export class LiveLeg implements Leg {
  source = FLOATING;
  /** For one of the Uno's pins. */
  wasMadeInput = false;
  /** It outweighs other drivers. */
  isLead = false;
  /** Of the part that it belongs to. */
  type = UNO;

  constructor(
    readonly end: End,
    readonly net: LiveNet,
    private readonly nets: Nets,
    readonly onChange?: () => void,
  ) {}

  get volts(): number {
    return this.net.level.volts;
  }

  get high(): boolean {
    return this.volts >= SUPPLY_VOLTS / 2;
  }

  get ohms(): number {
    return this.net.level.ohms;
  }

  get periodUs(): number {
    return this.net.level.periodUs;
  }

  get wiredTo(): string[] {
    return this.net.legs.filter((leg) => leg !== this).map(({ type }) => type);
  }

  get isPlainInput(): boolean {
    return this.net.legs.some((leg) => leg.wasMadeInput);
  }

  get restsHigh(): boolean {
    const others = this.net.legs
      .filter((leg) => leg !== this && leg.source.ohms < Infinity)
      .map(({ source }) => source);
    return others.reduce(inParallel, FLOATING).volts >= SUPPLY_VOLTS / 2;
  }

  drive(high: boolean | null, periodUs = 0): void {
    this.give(high ? SUPPLY_VOLTS : 0, high === null ? Infinity : 0, periodUs);
  }

  give(volts: number, ohms = SENSOR_OHMS, periodUs = 0): void {
    const { source } = this;
    if (source.volts === volts && source.ohms === ohms && source.periodUs === periodUs) return;
    this.source = { volts, ohms, periodUs };
    this.nets.touch(this.net);
  }
}

function inParallel(a: Level, b: Level): Level {
  if (a.ohms === Infinity || b.ohms === Infinity) return a.ohms === Infinity ? b : a;
  const periodUs = Math.max(a.periodUs, b.periodUs);
  if (a.ohms === 0 && b.ohms === 0) return { volts: Math.min(a.volts, b.volts), ohms: 0, periodUs };
  const sum = a.ohms + b.ohms;
  return {
    volts: (a.volts * b.ohms + b.volts * a.ohms) / sum,
    ohms: (a.ohms * b.ohms) / sum,
    periodUs,
  };
}

/** Each net counts once, so a mesh of resistors takes no longer than a chain. */
function levelOf(net: LiveNet, counted: LiveNet[]): Level {
  let level = FLOATING;
  for (const leg of net.legs) {
    if (leg.isLead && leg.source.ohms === 0) return leg.source;
    level = inParallel(level, leg.source);
  }
  if (net.isSupply || level.ohms === 0) return level;
  counted.push(net);
  for (const { nets, ohms } of net.resistances) {
    const other = nets[0] === net ? nets[1] : nets[0];
    if (ohms === Infinity || counted.includes(other)) continue;
    const beyond = levelOf(other, counted);
    level = inParallel(level, { ...beyond, ohms: beyond.ohms + ohms });
  }
  return level;
}

function driversOf(net: LiveNet, counted: LiveNet[] = [], through: string[] = []): Driver[] {
  const drivers: Driver[] = net.legs
    .filter(({ source }) => source.ohms === 0)
    .map((leg) => ({ leg, through }));
  if (net.isSupply && counted.length > 0) return drivers;
  counted.push(net);
  for (const { nets, ohms, id } of net.resistances) {
    const other = nets[0] === net ? nets[1] : nets[0];
    if (ohms === 0 && !counted.includes(other))
      drivers.push(...driversOf(other, counted, [...through, id]));
  }
  return drivers;
}

/** A circuit's nets while it runs. Changes take effect together, at `solve`. */
export class Nets {
  onShort: (high: Driver, low: Driver) => void = () => undefined;
  private readonly byEnd = new Map<End, LiveNet>();
  private touched = new Set<LiveNet>();

  /** Legs that are there already stay where they are, and new ones join them. */
  add(nets: readonly Net[]): void {
    for (const ends of nets) {
      const net = ends.map((end) => this.byEnd.get(end)).find(Boolean) ?? new LiveNet();
      for (const end of ends) if (!this.byEnd.has(end)) this.byEnd.set(end, net);
    }
  }

  remove(leg: LiveLeg): void {
    leg.net.legs.splice(leg.net.legs.indexOf(leg), 1);
    this.byEnd.delete(leg.end);
    this.touch(leg.net);
  }

  leg(end: End, onChange?: () => void): LiveLeg {
    const net = this.byEnd.get(end) ?? new LiveNet();
    const leg = new LiveLeg(end, net, this, onChange);
    this.byEnd.set(end, net);
    net.legs.push(leg);
    return leg;
  }

  /** It starts open. */
  addResistance(id: string, a: LiveLeg, b: LiveLeg): Resistance {
    const resistance: Resistance = { id, nets: [a.net, b.net], ohms: Infinity };
    for (const net of resistance.nets) net.resistances.push(resistance);
    return resistance;
  }

  setOhms(resistance: Resistance, ohms: number): void {
    if (resistance.ohms === ohms) return;
    resistance.ohms = ohms;
    const between = resistance.nets.filter(({ isSupply }) => !isSupply);
    for (const net of between.length > 0 ? between : resistance.nets) this.touch(net);
  }

  touch(net: LiveNet): void {
    this.touched.add(net);
  }

  /** Works out the nets that have been touched, and adds those who must be told to `watchers`. */
  solve(watchers: Set<() => void>): void {
    const { touched } = this;
    if (touched.size === 0) return;
    this.touched = new Set();
    for (const net of touched) {
      for (const resistance of net.resistances)
        for (const other of resistance.nets)
          if (resistance.ohms < Infinity && !other.isSupply) touched.add(other);
      const level = levelOf(net, []);
      net.level = level.ohms === Infinity ? { ...FLOATING, volts: net.level.volts } : level;
      if (level.ohms === 0) this.findShorts(net);
      for (const { onChange } of net.legs) if (onChange) watchers.add(onChange);
    }
  }

  private findShorts(net: LiveNet): void {
    const drivers = driversOf(net);
    for (const high of drivers)
      for (const low of drivers)
        if (high.leg.source.volts - low.leg.source.volts > AGREEING_VOLTS) this.onShort(high, low);
  }
}
