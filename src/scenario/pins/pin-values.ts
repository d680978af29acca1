// What a test may put on a pin, as a file or a caller writes it.
import { UsageError } from '../../errors/failure.js';
import { readPin } from '../../circuit/rig/fittings/read-option.js';
import { FIRST_ANALOG_PIN, MAX_READING, pinName, USB_PINS } from '../../hardware/pins.js';
import { LEVELS, type Level } from '../../simulator/pins/pin-state.js';
import { quote } from '../quote.js';

const SUPPLY_VOLTS = 5;
export const LEVEL_WORDS = new Map<string, Level>([
  ...LEVELS.map((level) => [level, level] as const),
  ['1', 'high'],
  ['0', 'low'],
]);

export interface PinSetting {
  readonly pin: number;
  /** Null leaves it open. */
  readonly reading: number | null;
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
