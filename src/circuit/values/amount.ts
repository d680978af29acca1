import { isList, wordOf, type Quantity } from './quantity.js';

type Conversions = Readonly<Record<string, (amount: number) => number>>;
const times = (factor: number) => (amount: number) => amount * factor;

/** For each unit, the others in which it may be written. */
const OTHER_UNITS: Partial<Record<string, Conversions>> = {
  C: { '°c': times(1), f: fromFahrenheit, '°f': fromFahrenheit, k: (kelvin) => kelvin - 273.15 },
  kPa: { pa: times(0.001), hpa: times(0.1), mbar: times(0.1), bar: times(100) },
  deg: { '°': times(1), degrees: times(1) },
  'deg/s': { '°/s': times(1), dps: times(1) },
  g: { mg: times(0.001), 'm/s2': times(1 / 9.80665) },
  Hz: { khz: times(1000) },
  V: { mv: times(0.001) },
  us: { µs: times(1), μs: times(1), ms: times(1000) },
  lux: { lx: times(1) },
  ohm: { ω: times(1), k: times(1e3), kω: times(1e3), kohm: times(1e3), m: times(1e6) },
};

function fromFahrenheit(degrees: number): number {
  return ((degrees - 32) * 5) / 9;
}

export interface AmountOptions {
  readonly initial?: number;
  /** How far a reading may be from the one expected. */
  readonly tolerance?: number | ((wanted: number) => number);
  /** Further units, in lower case. The unit '' is a bare number. */
  readonly also?: Conversions;
  /** Words that stand for an amount. */
  readonly named?: Readonly<Record<string, number>>;
  readonly about?: string;
  readonly whole?: boolean;
}

const NUMBER_AND_UNIT = /^([-+]?(?:\d+(?:\.\d+|,\d\d?)?|\.\d+)) *([^\d.,].*)?$/;
const COMPARISONS: Partial<Record<string, (seen: number, bound: number) => boolean>> = {
  '>': (seen, bound) => seen > bound,
  '>=': (seen, bound) => seen >= bound,
  '<': (seen, bound) => seen < bound,
  '<=': (seen, bound) => seen <= bound,
};

/** A number with a unit. A test may also expect a comparison, `>50%`, or a range, `20 to 30C`. */
export function amount(
  unit: string,
  min: number,
  max: number,
  options: AmountOptions = {},
): Quantity<number> {
  const { initial = Math.min(Math.max(0, min), max), tolerance = 0, whole, also } = options;
  const units = new Map(
    Object.entries({
      // A bare 50 could be 50% or 50 of 255.
      ...(unit === '%' ? {} : { '': times(1) }),
      [unit.toLowerCase()]: times(1),
      ...OTHER_UNITS[unit],
      ...also,
    }),
  );
  const named = new Map(Object.entries(options.named ?? {}));
  const write = (value: number) => `${Number(value.toFixed(2))}${unit}`;
  const parse = (text: string, usualUnit = '') => {
    const [, digits = 'none', written = usualUnit] =
      NUMBER_AND_UNIT.exec(text.trim().replace('−', '-')) ?? [];
    const value = units.get(written)?.(Number(digits.replace(',', '.'))) ?? NaN;
    return value >= min && value <= max && (!whole || Number.isInteger(value)) ? value : undefined;
  };
  return {
    about: options.about ?? `${write(min)} to ${write(max)}`,
    initial,
    control: { kind: 'amount', unit, min, max },
    read: (written) => named.get(wordOf(written)) ?? parse(wordOf(written)),
    write,
    wish(written) {
      const text = wordOf(written);
      const [from = '', to, ...more] = text.split(/\.\.| to /);
      if (to !== undefined && more.length === 0) {
        const [low, high] = [parse(from, NUMBER_AND_UNIT.exec(to.trim())?.[2]), parse(to)];
        if (low === undefined || high === undefined || low > high) return undefined;
        return (seen) => seen >= low && seen <= high;
      }
      const [, sign = '', rest = ''] = /^([<>]=?)?(.*)$/s.exec(text) ?? [];
      const wanted = parse(rest);
      if (wanted === undefined) return undefined;
      const within = typeof tolerance === 'number' ? tolerance : tolerance(wanted);
      return (seen) => COMPARISONS[sign]?.(seen, wanted) ?? Math.abs(seen - wanted) <= within;
    },
  };
}

/** As the `pin` step has a duty: within one point. */
export const percent = () => amount('%', 0, 100, { tolerance: 1 });

/** A reading that a part does not always have, such as the pitch of a silent piezo. */
export function orNothing<Held extends number | string>(
  quantity: Quantity<Held>,
  nothing: string,
): Quantity<Held | null> {
  return {
    about: quantity.about,
    initial: null,
    read: (written) => (wordOf(written) === nothing ? null : quantity.read(written)),
    write: (value) => (value === null ? nothing : quantity.write(value)),
    wish(written) {
      if (wordOf(written) === nothing) return (seen) => seen === null;
      const wanted = quantity.read(written);
      const holds =
        quantity.wish?.(written) ?? (wanted === undefined ? undefined : (seen) => seen === wanted);
      return holds && ((seen) => seen !== null && holds(seen));
    },
  };
}

/** The least and the most of something, as in `[600, 2400]`. */
export function span(of: Quantity<number>, initial: [number, number]): Quantity<readonly number[]> {
  return {
    about: `two numbers, as in [${initial.join(', ')}]`,
    initial,
    read(written) {
      const [low, high, ...more] = isList(written) ? written.map((each) => of.read(each)) : [];
      const isSpan = low !== undefined && high !== undefined && low < high && more.length === 0;
      return isSpan ? [low, high] : undefined;
    },
    write: (ends) => `[${ends.join(', ')}]`,
  };
}
