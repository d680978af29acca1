import { createContext, Script } from 'node:vm';
import { amount } from '../../circuit/values/amount.js';
import { Failure, messageOf } from '../../errors/failure.js';
import { endRule, startRule } from '../../circuit/values/whole-text.js';
import { quote } from '../quote.js';
import type { Written } from '../written/written.js';

export const SOUGHT_KEYS = ['text', 'pattern', 'number'] as const;
const EXAMPLE = "text, or a map such as {pattern: 'level \\d+'} or {text: level, number: '>500'}";
/** The first number after the text, on its line. */
const GAP = String.raw`[^\d\n]{0,100}?`;
const NUMBER = String.raw`(?<number>(?:(?<!\d)-)?(?<![\d.])\d+(?:\.\d+)?)(?!\.?\d)`;
/** What a program prints in place of a number when a reading has gone wrong. */
const NO_NUMBER = String.raw`(?<![a-z])(?:NaN|undefined|null|Infinity)\b`;
const ANY_NUMBER = amount('', -Infinity, Infinity);
/** Real time, as a pattern that backtracks for ever stops every other clock. */
const PATTERN_MS = 2000;

export interface Match {
  readonly start: number;
  readonly end: number;
}

/** What a step looks for in a program's output. */
export interface Sought {
  readonly name: string;
  /** If it is text alone. */
  readonly text?: string;
  find(text: string, from?: number): Match | undefined;
  /** Whether a later line says otherwise: with a number, one out of range or NaN, and else any other. */
  isDeniedBy(line: string): boolean;
}

let guard: { script: Script; context: object } | undefined;

function withTimeLimit<Result>(name: string, work: () => Result): Result {
  guard ??= { script: new Script('work()'), context: createContext() };
  try {
    const context = Object.assign(guard.context, { work });
    return guard.script.runInContext(context, { timeout: PATTERN_MS }) as Result;
  } catch {
    throw new Failure(
      `The search for ${name} did not end. Take out any repeat within a repeat, as in (a+)+.`,
    );
  }
}

/** Matches any run of spaces for another. */
function patternOf(text: string, mayBeInWord: boolean): string {
  const words = text.split(/\s+/).map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const start = mayBeInWord && /^\p{L}/u.test(text) ? '' : startRule(text);
  // Bounded, or a long run of spaces would be searched again from each of them.
  return start + words.join('\\s{1,100}') + endRule(text);
}

function readText(value: Written): string {
  const text = value.text(`${EXAMPLE}. Put quotes round text that has a colon`);
  return text.trim() === '' ? value.fail('output needs some text.') : text;
}

function readPattern(value: Written): RegExp {
  const given = value.plain();
  let pattern: RegExp;
  try {
    pattern = given instanceof RegExp ? given : RegExp(value.text('a pattern'), 'i');
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return value.fail(`${messageOf(error).slice(0, 200)}.`);
  }
  const matchesNothing = withTimeLimit('that pattern', () => '\0'.match(pattern)?.[0] === '');
  return matchesNothing ? value.fail('This pattern matches any output, even none.') : pattern;
}

/** Text that must not come is sought within words too, so that `error` finds "TypeError". */
export function readSought(value: Written, mayBeInWord = false): Sought {
  const fields = value.entries()
    ? value.fields('key of output', SOUGHT_KEYS, '')
    : new Map([['text', value]]);
  const [text, pattern, number] = SOUGHT_KEYS.map((key) => fields.get(key));
  if (fields.size === 0 || (text && pattern)) value.fail(`Expected ${EXAMPLE}.`);
  const range = number?.text('a number or a range');
  const isInRange = number
    ? (ANY_NUMBER.wish?.(range) ??
      number.fail(`${quote(range ?? '')} is not a number, a range as in 20..30, or '>20'.`))
    : undefined;

  const [words, own] = [text && readText(text), pattern && readPattern(pattern)];
  const lead = own ? `(?:${own.source})` : words && patternOf(words, mayBeInWord);
  const source = number ? `${lead ? lead + GAP : '(?<!\\p{L})'}${NUMBER}` : (lead ?? '');
  const expression = RegExp(source, `gm${own?.flags.replace(/[gmy]/g, '') ?? 'iu'}`);
  const noNumber = RegExp(`${lead ? lead + GAP : ''}${NO_NUMBER}`, expression.flags);
  const name = [words && `"${words}"`, own && `/${own.source}/`, range && `a number ${range}`]
    .filter(Boolean)
    .join(' and then ');

  const first = (output: string, from: number, wantsFit: boolean) => {
    expression.lastIndex = from;
    for (const { 0: found, index: start, groups } of output.matchAll(expression)) {
      const fits = isInRange?.(Number(groups?.number)) ?? true;
      if (fits === wantsFit) return { start, end: start + found.length };
    }
    return undefined;
  };
  const search = (...args: Parameters<typeof first>) =>
    own ? withTimeLimit(name, () => first(...args)) : first(...args);
  return {
    name,
    text: number ? undefined : words,
    find: (output, from = 0) => search(output, from, true),
    isDeniedBy(line) {
      if (!number) return line.trim() !== '' && !search(line, 0, true);
      return !!search(line, 0, false) || withTimeLimit(name, () => line.search(noNumber) >= 0);
    },
  };
}
