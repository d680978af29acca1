// What a test may put on a pin or ask of it, as a file or a caller writes it.
import { UsageError } from '../../errors/failure.js';
import { readPin } from '../../circuit/rig/fittings/read-option.js';
import { FIRST_ANALOG_PIN, pinName, PWM_PINS, USB_PINS } from '../../hardware/pins.js';
import { MAX_READING } from '../../hardware/pins.js';
import { LEVELS, PIN_MODES, type Level } from '../../simulator/pins/pin-state.js';
import type { PinTrace } from '../../simulator/pins/pin-trace.js';
import { quote } from '../quote.js';

const DUTY_POINTS = 1;
const PULSE_US = 20;
/** Half a semitone. */
const PITCH_SHARE = 0.03;
const SUPPLY_VOLTS = 5;
const LEVEL_WORDS = new Map<string, Level>([
  ...LEVELS.map((level) => [level, level] as const),
  ['1', 'high'],
  ['0', 'low'],
]);

export interface PinSetting {
  readonly pin: number;
  /** Null leaves it open. */
  readonly reading: number | null;
}

export interface PinWish {
  readonly pin: number;
  readonly text: string;
  holds(trace: PinTrace): boolean;
  /** What there is instead, in the same terms. */
  seen(trace: PinTrace): string;
}

export function readTestPin(written: string | number): number {
  const pin = readPin(written);
  if (!USB_PINS.includes(pin)) return pin;
  throw new UsageError(`${pinName(pin)} carries the USB link. Use D2 to D13, or A0 to A5.`);
}

/** A number and its unit, with a point or a comma. */
function quantityOf(text: string): [amount: number, unit: string] {
  const [, amount = 'none', unit = ''] =
    /^(\d+(?:\.\d+|,\d\d?)?|\.\d+) *(%|[a-zµμ]*)$/.exec(text) ?? [];
  return [Number(amount.replace(',', '.')), unit.replace(/[µμ]/, 'u')];
}

export function readSetting(pin: number, written: string): PinSetting {
  const text = written.trim().toLowerCase();
  const isAnalog = pin >= FIRST_ANALOG_PIN;
  const [amount, unit] = quantityOf(text);
  if (isAnalog && unit === '' && Number.isInteger(amount) && amount <= MAX_READING)
    return { pin, reading: amount };
  if (isAnalog && unit === 'v' && amount <= SUPPLY_VOLTS) {
    const reading = Math.floor((amount * (MAX_READING + 1)) / SUPPLY_VOLTS);
    return { pin, reading: Math.min(reading, MAX_READING) };
  }
  const level = LEVEL_WORDS.get(text);
  if (level) return { pin, reading: { high: MAX_READING, low: 0, open: null }[level] };
  const choices = isAnalog
    ? `Give a reading from 0 to ${MAX_READING}, a voltage up to 5V, or high, low or open.`
    : 'Give high, low or open. Only A0 to A5 take a reading.';
  throw new UsageError(`${pinName(pin)} cannot be set to ${quote(written)}. ${choices}`);
}

/** What a pin is doing, in the terms that suit it. */
export function describePin({ steady, level, mode, duty, pulseUs, hertz }: PinTrace): string {
  if (steady) return level;
  if (mode === 'pwm') return `${duty}%`;
  return mode === 'servo' ? `${pulseUs ?? 0}us` : `${Math.round(hertz ?? 0)}Hz`;
}

function measured(
  measure: (trace: PinTrace) => number | null,
  [wanted, tolerance]: [number, number],
  unit: string,
): Pick<PinWish, 'holds' | 'seen'> {
  return {
    holds: (trace) => Math.abs((measure(trace) ?? Infinity) - wanted) <= tolerance,
    seen(trace) {
      const amount = measure(trace);
      return amount === null ? describePin(trace) : `${Math.round(amount * 10) / 10}${unit}`;
    },
  };
}

function readMeasure(pin: number, written: string): Pick<PinWish, 'holds' | 'seen'> {
  const text = written.toLowerCase();
  const level = LEVEL_WORDS.get(text);
  if (level) return { holds: (trace) => trace.steady && trace.level === level, seen: describePin };
  const [amount, unit] = quantityOf(text);
  if ((unit === '%' || text === 'pwm') && !PWM_PINS.includes(pin)) {
    const pwmPins = PWM_PINS.map(pinName).join(' ');
    throw new UsageError(`${pinName(pin)} has no PWM, and so no duty. These have: ${pwmPins}.`);
  }
  if (PIN_MODES.some((mode) => mode === text))
    return { holds: ({ mode }) => mode === text, seen: describePin };
  if (unit === '%' && amount <= 100)
    return measured(({ duty }) => duty, [amount, DUTY_POINTS], '%');
  if (unit === 'hz' && amount > 0)
    return measured(({ hertz }) => hertz, [amount, amount * PITCH_SHARE], 'Hz');
  if ((unit === 'us' || unit === 'ms') && amount > 0) {
    const us = amount * (unit === 'ms' ? 1000 : 1);
    return measured(({ pulseUs }) => pulseUs, [us, PULSE_US], 'us');
  }
  throw new UsageError(
    `${quote(written)} is not something that ${pinName(pin)} can show. Give high, low or open, ` +
      'a duty up to 100%, a pulse such as 1500us, a rate such as 440Hz, or a mode such as pull-up.',
  );
}

export function readWish(pin: number, written: string): PinWish {
  const text = written.trim();
  return { pin, text, ...readMeasure(pin, text) };
}
