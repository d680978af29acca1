import { rangeProblem, type Range } from '../../engine/ranges.js';
import { quote } from '../quote.js';
import type { Written } from './written.js';

const HOUR_MS = 3_600_000;
const LONGEST_MS = 24 * HOUR_MS;
const UNITS: [pattern: string, ms: number][] = [
  ['ms|msecs?|milliseconds?', 1],
  ['s|secs?|seconds?', 1000],
  ['min|mins|minutes?', 60_000],
  ['h|hours?', HOUR_MS],
];
/** A comma before three digits could be a point or a separator, so that is not taken. */
const AMOUNT = String.raw`\d{1,9}(?:\.\d+|,\d\d?)?|\.\d+`;
export const TIME_PATTERN = `^(${AMOUNT})\\s*(${UNITS.map(([unit]) => unit).join('|')})$`;

/** In milliseconds. A call may give those as a number, but in a file a time needs its unit. */
export function readTime(value: Written): number {
  const text = value.text('a time, such as 2s or 600ms');
  const [, amount = 'none', unit = ''] = RegExp(TIME_PATTERN).exec(text.trim().toLowerCase()) ?? [];
  const [, scale = NaN] = UNITS.find(([pattern]) => RegExp(`^(${pattern})$`).test(unit)) ?? [];
  const plain = value.plain();
  const ms =
    typeof plain === 'number' ? plain : Math.round(Number(amount.replace(',', '.')) * scale);
  if (!(ms >= 0))
    value.fail(`${quote(text)} is not a time. Write it with its unit: 2s, 1.5s or 600ms.`);
  return ms <= LONGEST_MS ? ms : value.fail(`${quote(text)} is too long: the most is 24 hours.`);
}

export function readWholeNumber(value: Written, what: string, range: Range): number {
  const text = value.text('a number').trim();
  if (/^\d+$/.test(text) && !rangeProblem(Number(text), range)) return Number(text);
  return value.fail(
    `The ${what} ${quote(text)} is not a whole number from ${range.min} to ${range.max}.`,
  );
}
