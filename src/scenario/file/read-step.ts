import { isScalar, isSeq } from 'yaml';
import type { StepKind, StepKinds, StepSource, WrittenStep } from '../steps.js';
import { quote, type Source } from './source.js';

const LONGEST_MS = 600_000;
const UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(min|mins|minutes?)$/, 60_000],
];

export function readTime(source: Source, node: unknown): number {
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

function titleOf(name: string, kind: StepKind, { source, value, optionMs }: StepSource): string {
  if (kind.bare) return name;
  const node = source.resolve(value);
  const text = (item: unknown) => source.text(item, 'a value');
  const argument = isSeq(node) ? JSON.stringify(node.items.map(text)) : text(node);
  return `${name}: ${argument}${kind.option === 'for' ? ` for ${optionMs}ms` : ''}`;
}

/** The name, the value and the option of a step that is written as a map. */
function readFields(source: Source, item: unknown, kinds: StepKinds): [string, unknown, unknown] {
  const map = source.map(item, 'Expected a step here, such as "- press: right".');
  const fields = source.fields(map, 'step or option', [...Object.keys(kinds), 'timeout', 'for']);
  const [name, kind] = Object.entries(kinds).find(([known]) => fields.has(known)) ?? [];
  if (!name || !kind)
    source.fail(item, 'This belongs to the step above: take its dash away, and keep it indented.');
  for (const [key, node] of fields) {
    if (key === name || key === kind.option) continue;
    const isOption = key === 'timeout' || key === 'for';
    source.fail(
      node,
      isOption ? `${name} takes no "${key}".` : `Two steps are in one: start "${key}" with a dash.`,
    );
  }
  const value = fields.get(name);
  if (kind.bare && source.text(value, 'no value') !== '')
    source.fail(value, `${name} takes no value.`);
  return [name, value, kind.option && fields.get(kind.option)];
}

function readBareName(source: Source, item: unknown, kinds: StepKinds): string {
  const [, first = '', rest] = /^(\w+)[ :]+(.+)$/.exec(source.text(item, 'a step')) ?? [];
  if (Object.hasOwn(kinds, first.toLowerCase()) && !kinds[first.toLowerCase()]?.bare) {
    source.fail(item, `A colon and a space come after the step: ${quote(`${first}: ${rest}`)}.`);
  }
  const name = source.word(item, 'step', Object.keys(kinds));
  return kinds[name]?.bare
    ? name
    : source.fail(item, `${name} needs a colon, a space and a value.`);
}

export function readStep(source: Source, item: unknown, kinds: StepKinds): WrittenStep {
  const [name, value, option] = isScalar(source.resolve(item))
    ? [readBareName(source, item, kinds), item, undefined]
    : readFields(source, item, kinds);
  const kind = kinds[name] ?? source.fail(item, 'Expected a step here.');
  const written = {
    source,
    value,
    optionMs: option === undefined ? undefined : readTime(source, option),
  };
  return {
    step: kind.read(written),
    line: source.lineOf(item),
    title: titleOf(name, kind, written),
  };
}
