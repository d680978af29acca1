import { isMap, isScalar, isSeq, type YAMLMap } from 'yaml';
import { quote } from '../quote.js';
import type { StepKinds, StepSource, WrittenStep } from '../steps.js';
import { readTime, readWholeNumber } from './read-values.js';
import type { Source } from './source.js';

const MAX_STEPS = 10_000;
const TOO_MANY_STEPS = 'This makes more than 10,000 steps. Split it into several files.';
const OPTIONS = ['timeout', 'for', 'steps'];

/** Steps that are known, but not in this kind of scenario, and why. */
export interface OtherSteps {
  readonly names: readonly string[];
  readonly reason: string;
}

function titleOf(name: string, { source, value, optionMs }: StepSource, option?: string): string {
  const node = source.resolve(value);
  const text = (item: unknown) => source.text(item, 'a value');
  const pairs = (map: YAMLMap) =>
    source.entries(map).map((pair) => `${text(pair.key)} ${text(pair.value)}`);
  let argument = isMap(node) ? pairs(node).join(', ') : undefined;
  argument ??= isSeq(node) ? JSON.stringify(node.items.map(text)) : text(node);
  return `${name}: ${argument}${option === 'for' ? ` for ${optionMs}ms` : ''}`;
}

/** Reads a list of steps, and writes out each `repeat`. */
export class StepReader<Test> {
  private readonly steps: WrittenStep<Test>[] = [];
  private readonly names: string[];

  constructor(
    private readonly source: Source,
    private readonly kinds: StepKinds<Test>,
    private readonly others: OtherSteps,
  ) {
    this.names = [...Object.keys(kinds), 'repeat'];
  }

  /** `owner` is what is blamed if there is no list. `round` goes after each title. */
  readList(value: unknown, owner: unknown, problem: string, round = ''): WrittenStep<Test>[] {
    const list = this.source.resolve(value);
    if (!isSeq(list) || list.items.length === 0) this.source.fail(list ?? owner, problem);
    for (const item of list.items) this.readItem(item, round);
    return this.steps;
  }

  private readItem(item: unknown, round: string): void {
    const source: Source = this.source;
    const fields = isScalar(source.resolve(item))
      ? new Map([[this.readBareName(item), item]])
      : this.readFields(item);
    const name = this.names.find((known) => fields.has(known));
    if (!name)
      source.fail(
        item,
        'This belongs to the step above: take its dash away, and keep it indented.',
      );
    const kind = this.kinds[name];
    const option = kind ? kind.option : 'steps';
    for (const [key, node] of fields) {
      if (key === name || key === option) continue;
      if (OPTIONS.includes(key)) source.fail(node, `${name} takes no "${key}".`);
      source.fail(node, `Two steps are in one: start "${key}" with a dash.`);
    }
    const [value, optionNode] = [fields.get(name), option && fields.get(option)];
    if (!kind) return this.readRepeat(item, value, optionNode, round);
    if (kind.bare && value !== item && source.text(value, 'no value') !== '')
      source.fail(value, `${name} takes no value.`);

    if (this.steps.length === MAX_STEPS) source.fail(item, TOO_MANY_STEPS);
    const optionMs = optionNode === undefined ? undefined : readTime(source, optionNode);
    const written = { source, value, optionMs };
    const step = kind.read(written);
    const title = (kind.bare ? name : titleOf(name, written, option)) + round;
    this.steps.push({ step, line: source.lineOf(item), title });
  }

  /** Each round is read anew, as a game's step may be right only after another. */
  private readRepeat(item: unknown, times: unknown, list: unknown, round: string): void {
    const { source, steps } = this;
    const count = readWholeNumber(source, times, 'count', { min: 1, max: MAX_STEPS });
    const problem = 'repeat needs "steps:" below it, and below that each step after a dash.';
    const before = steps.length;
    for (let done = 0; done < count; done++) {
      this.readList(list, item, problem, `${round} (${done + 1}/${count})`);
      if (done === 0 && before + count * (steps.length - before) > MAX_STEPS)
        source.fail(item, TOO_MANY_STEPS);
    }
  }

  private readFields(item: unknown): Map<string, unknown> {
    const { source } = this;
    const map = source.map(item, 'Expected a step here, such as "- press: right".');
    for (const { key } of source.entries(map)) this.refuseOther(key);
    return source.fields(map, 'step or option', [...this.names, ...OPTIONS]);
  }

  private readBareName(item: unknown): string {
    const { source, kinds, names } = this;
    const [, first = '', rest] = /^(\w+)[ :：]+(.+)$/.exec(source.text(item, 'a step')) ?? [];
    if (names.includes(first.toLowerCase()) && !kinds[first.toLowerCase()]?.bare) {
      source.fail(item, `A colon and a space come after the step: ${quote(`${first}: ${rest}`)}.`);
    }
    this.refuseOther(item);
    const name = source.word(item, 'step', names);
    return kinds[name]?.bare
      ? name
      : source.fail(item, `${name} needs a colon, a space and a value.`);
  }

  private refuseOther(node: unknown): void {
    const name = this.source.text(node, 'a step').trim().toLowerCase();
    if (this.others.names.includes(name) && !this.names.includes(name))
      this.source.fail(node, `${name} ${this.others.reason}`);
  }
}
