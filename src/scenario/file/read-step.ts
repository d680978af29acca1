import { dirname, resolve } from 'node:path';
import { isScalar, isSeq } from 'yaml';
import { BUTTONS } from '../../games/arrows/settings.js';
import { COLUMNS } from '../../lcd/frame.js';
import { STEP_NAMES, type Step, type StepName, type WrittenStep } from '../steps.js';
import { quote, type Source } from './source.js';

const LONGEST_MS = 600_000;
const UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(min|mins|minutes?)$/, 60_000],
];

/** The one further key that a step may have. */
const OPTION_OF: Partial<Record<StepName, 'timeout' | 'for'>> = {
  expect: 'timeout',
  rows: 'timeout',
  absent: 'timeout',
  watch: 'timeout',
  hold: 'for',
};
const BARE_STEPS: readonly StepName[] = ['watch', 'unplug', 'replug', 'reset'];

function readTime(source: Source, node: unknown): number {
  const text = source.text(node, 'a time, such as 2s or 600ms');
  const [, number, unit = ''] =
    /^(\d{1,9}(?:\.\d+)?|\.\d+)\s*([a-z]+)$/.exec(text.trim().toLowerCase()) ?? [];
  const scale = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  if (!scale)
    source.fail(node, `${quote(text)} is not a time. Write it with its unit: 2s, 1.5s or 600ms.`);
  const ms = Math.round(Number(number) * scale);
  return ms <= LONGEST_MS
    ? ms
    : source.fail(node, `${quote(text)} is too long: the most is 10 min.`);
}

function readLcdText(source: Source, node: unknown): string {
  const text = source.text(node, 'text (in quotes, if it has a colon)');
  if (text.trimEnd().length <= COLUMNS) return text;
  source.fail(node, `${quote(text)} cannot be on the LCD: a row has ${COLUMNS} characters.`);
}

function readRows(source: Source, value: unknown): [string, string] {
  const node = source.resolve(value);
  if (!isSeq(node) || node.items.length !== 2) {
    source.fail(node, 'rows needs a list of two, as in ["<STORY PRACTICE>", "    ^EEPROM"].');
  }
  return [readLcdText(source, node.items[0]), readLcdText(source, node.items[1])];
}

function build(
  source: Source,
  name: StepName,
  value: unknown,
  option: unknown,
  file: string,
): Step {
  const optionMs = option === undefined ? undefined : readTime(source, option);
  switch (name) {
    case 'expect':
    case 'absent': {
      const text = readLcdText(source, value);
      if (text.trim() === '') source.fail(value, `${name} needs some text.`);
      return { name, text, timeoutMs: optionMs };
    }
    case 'rows':
      return { name, rows: readRows(source, value), timeoutMs: optionMs };
    case 'press':
      return { name, button: source.word(value, 'button', BUTTONS) };
    case 'hold': {
      const button = source.word(value, 'button', BUTTONS);
      return {
        name,
        button,
        ms: optionMs ?? source.fail(value, 'hold needs a time: add "for: 1s" below it.'),
      };
    }
    case 'wait':
      return { name, ms: readTime(source, value) };
    case 'answer':
      return { name, answer: source.word(value, 'answer', ['correct', 'wrong']) };
    case 'picture': {
      const path = source.text(value, 'a file name');
      if (!/\.svg$/i.test(path)) source.fail(value, `${quote(path)} must end in .svg.`);
      return { name, path: resolve(dirname(file), path) };
    }
    case 'watch':
      return { name, timeoutMs: optionMs };
    default:
      return { name };
  }
}

function titleOf(source: Source, step: Step, value: unknown): string {
  if (BARE_STEPS.includes(step.name)) return step.name;
  const argument = step.name === 'rows' ? JSON.stringify(step.rows) : source.text(value, 'a value');
  return `${step.name}: ${argument}${step.name === 'hold' ? ` for ${step.ms}ms` : ''}`;
}

export function readStep(source: Source, item: unknown, file: string): WrittenStep {
  const line = source.lineOf(item);
  if (isScalar(source.resolve(item))) {
    const [, first = '', rest] = /^(\w+)[ :]+(.+)$/.exec(source.text(item, 'a step')) ?? [];
    if (STEP_NAMES.some((known) => known === first.toLowerCase() && !BARE_STEPS.includes(known))) {
      source.fail(item, `A colon and a space come after the step: ${quote(`${first}: ${rest}`)}.`);
    }
    const name = source.word(item, 'step', STEP_NAMES);
    if (!BARE_STEPS.includes(name))
      source.fail(item, `${name} needs a colon, a space and a value.`);
    return { step: build(source, name, item, undefined, file), line, title: name };
  }

  const map = source.map(item, 'Expected a step here, such as "- press: right".');
  const fields = source.fields(map, 'step or option', [...STEP_NAMES, 'timeout', 'for']);
  const name = STEP_NAMES.find((known) => fields.has(known));
  if (!name)
    source.fail(item, 'This belongs to the step above: take its dash away, and keep it indented.');
  const optionName = OPTION_OF[name];
  for (const [key, node] of fields) {
    if (key === name || key === optionName) continue;
    const isOption = key === 'timeout' || key === 'for';
    source.fail(
      node,
      isOption ? `${name} takes no "${key}".` : `Two steps are in one: start "${key}" with a dash.`,
    );
  }
  const value = fields.get(name);
  if (BARE_STEPS.includes(name) && source.text(value, 'no value') !== '') {
    source.fail(value, `${name} takes no value.`);
  }
  const step = build(source, name, value, optionName && fields.get(optionName), file);
  return { step, line, title: titleOf(source, step, value) };
}
