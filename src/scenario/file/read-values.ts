import { rangeProblem, type Range } from '../../engine/ranges.js';
import { pinName } from '../../hardware/pins.js';
import { readSetting, readTestPin, type PinSetting } from '../pins/pin-values.js';
import { quote } from '../quote.js';
import type { Source } from './source.js';

const LONGEST_MS = 600_000;
const UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(min|mins|minutes?)$/, 60_000],
];

export function readTime(source: Source, node: unknown): number {
  const text = source.text(node, 'a time, such as 2s or 600ms');
  // A comma before three digits could be a point or a separator, so that is not taken.
  const [, number = '', unit = ''] =
    /^(\d{1,9}(?:\.\d+|,\d\d?)?|\.\d+)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const scale = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  if (!scale)
    source.fail(node, `${quote(text)} is not a time. Write it with its unit: 2s, 1.5s or 600ms.`);
  const ms = Math.round(Number(number.replace(',', '.')) * scale);
  return ms <= LONGEST_MS
    ? ms
    : source.fail(node, `${quote(text)} is too long: the most is 10 min.`);
}

export function readWholeNumber(source: Source, node: unknown, what: string, range: Range): number {
  const text = source.text(node, 'a number').trim();
  if (/^\d+$/.test(text) && !rangeProblem(Number(text), range)) return Number(text);
  source.fail(
    node,
    `The ${what} ${quote(text)} is not a whole number from ${range.min} to ${range.max}.`,
  );
}

export function readPinMap<Value>(
  source: Source,
  node: unknown,
  example: string,
  read: (pin: number, text: string) => Value,
): Value[] {
  const wanted = `Expected pins and their values here, as in ${example}.`;
  const pins = new Set<number>();
  const values = source.entries(source.map(node, wanted)).map(({ key, value }) => {
    const name = source.text(key, 'a pin');
    if (value === null) source.fail(key, wanted);
    const pin = source.checked(key, () => readTestPin(name));
    if (pins.has(pin)) source.fail(key, `${pinName(pin)} is given twice.`);
    pins.add(pin);
    return source.checked(value, () => read(pin, source.text(value, `a value, as in ${example}`)));
  });
  return values.length > 0 ? values : source.fail(node, wanted);
}

export function readSettings(source: Source, node: unknown): PinSetting[] {
  return readPinMap(source, node, '{A0: 512, D2: low}', readSetting);
}
