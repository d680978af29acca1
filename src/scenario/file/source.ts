import { distance } from 'fastest-levenshtein';
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
  type Node,
  type YAMLMap,
} from 'yaml';
import { UsageError } from '../../engine/failure.js';

const LONGEST_QUOTE = 40;

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** The letters are also compared in sorted order, so that two swapped ones count for little. */
function nearest(typed: string, words: readonly string[]): string {
  const sorted = (word: string) => [...word].sort().join('');
  const remoteness = (word: string) =>
    distance(typed, word) + distance(sorted(typed), sorted(word));
  return words.reduce((best, word) => (remoteness(word) < remoteness(best) ? word : best));
}

/** A scenario's YAML, with the means to read its values and to say where one is wrong. */
export class Source {
  readonly root: unknown;
  private readonly lines = new LineCounter();
  private readonly aliased = new Map<unknown, Node | undefined>();

  constructor(
    readonly file: string,
    private readonly content: string,
  ) {
    // The failsafe schema keeps every value as it was typed: `expect: 2.0` is not the number 2.
    const document = parseDocument(content, {
      schema: 'failsafe',
      lineCounter: this.lines,
      prettyErrors: false,
      uniqueKeys: false,
    });
    const [error] = document.errors;
    if (error?.code === 'MULTIPLE_DOCS')
      this.failAt(error.pos[0], 'Put each scenario in a file of its own.');
    if (error?.code === 'RESOURCE_EXHAUSTION')
      this.failAt(error.pos[0], 'This is nested far too deeply.');
    if (error) this.failOnLayout(error.pos[0], error.message);
    this.root = document.contents;

    const anchors = new Map<string, Node>();
    visit(document, {
      Node: (_key, node, path) => {
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        if (path.some((outer) => 'anchor' in outer && outer.anchor)) {
          this.fail(node, 'An alias inside an anchor is refused: it could grow without limit.');
        }
        if (!anchors.has(node.source)) this.fail(node, `No anchor is named ${quote(node.source)}.`);
        this.aliased.set(node, anchors.get(node.source));
      },
    });
  }

  resolve(node: unknown): unknown {
    return this.aliased.get(node) ?? node;
  }

  lineOf(node: unknown): number {
    return this.lines.linePos(offsetOf(node)).line;
  }

  fail(node: unknown, message: string): never {
    this.failAt(offsetOf(node), message);
  }

  /** A value on one line. `what` says what belongs there. */
  text(value: unknown, what: string): string {
    const node = this.resolve(value);
    if (!isScalar(node)) this.fail(node, `Expected ${what} here.`);
    const [start = 0, end = 0] = node.range ?? [];
    const breakAt = this.content.slice(start, end).indexOf('\n');
    if (breakAt >= 0)
      this.failOnLayout(start + breakAt + 1, 'This line is read as part of the one above');
    return typeof node.value === 'string' ? node.value : '';
  }

  /** One of a few words, in any letter case. */
  word<Word extends string>(node: unknown, what: string, words: readonly Word[]): Word {
    const text = this.text(node, `a ${what}`).trim();
    const lower = text.toLowerCase().slice(0, LONGEST_QUOTE);
    const word = words.find((known) => known === lower);
    if (word) return word;
    const problem = text
      ? `Unknown ${what} ${quote(text)}. Did you mean "${nearest(lower, words)}"?`
      : `The ${what} is missing.`;
    this.fail(node, `${problem} Choose from: ${words.join(', ')}.`);
  }

  /** A map's values, by keys in any letter case. */
  fields<Key extends string>(map: YAMLMap, what: string, keys: readonly Key[]): Map<Key, unknown> {
    const fields = new Map<Key, unknown>();
    for (const { key, value } of map.items) {
      const name = this.word(key, what, keys);
      if (fields.has(name))
        this.fail(key, `"${name}" is given twice. Each step starts with a dash.`);
      if (value === null) this.fail(key, `"${name}" needs a colon and a value.`);
      fields.set(name, value);
    }
    return fields;
  }

  map(value: unknown, message: string): YAMLMap {
    const node = this.resolve(value);
    return isMap(node) ? node : this.fail(node, message);
  }

  /** The parser notices a stray indent on the line before or after it, so the line is sought here. */
  private failOnLayout(offset: number, message: string): never {
    const reported = this.lines.linePos(offset).line;
    let stepIndent: number | undefined;
    for (const [index, line] of this.content
      .split('\n')
      .slice(0, reported + 1)
      .entries()) {
      const [, indent = '', dash, word] = /^([ \t]*)(- +)?([a-z]+)(?::|\s*$)/i.exec(line) ?? [];
      if (indent.includes('\t')) this.failOnLine(index + 1, 'Wrong indent: use spaces, not a tab.');
      if (dash) stepIndent ??= indent.length;
      const isOption = /^(timeout|for)$/i.test(word ?? '');
      if (stepIndent === undefined || index + 2 < reported || !(dash || isOption)) continue;
      const wanted = stepIndent + (dash ? 0 : 2);
      if (indent !== ' '.repeat(wanted)) {
        this.failOnLine(
          index + 1,
          `Wrong indent: "${dash ?? ''}${word}" needs ${wanted} spaces before it, not ${indent.length}.`,
        );
      }
    }
    this.failAt(
      offset,
      `${message}. Check the indent, and put quotes round text that has a colon.`,
    );
  }

  private failAt(offset: number, message: string): never {
    this.failOnLine(this.lines.linePos(offset).line, message);
  }

  private failOnLine(line: number, message: string): never {
    throw new UsageError(`${this.file}:${Math.max(1, line)}: ${message}`);
  }
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}
