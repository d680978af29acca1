import { dirname, resolve } from 'node:path';
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  Scalar,
  visit,
  type Document,
  type Node,
  type YAMLMap,
} from 'yaml';
import { UsageError } from '../../engine/failure.js';
import { problemOf } from '../arguments.js';
import { LONGEST_QUOTE, quote } from '../quote.js';
import { falseDashIn, wrongIndentNear } from './layout.js';
import { nearest } from './nearest.js';
import { parseYaml, YamlProblem } from './parse-yaml.js';

/** These bound the work on a value, however many aliases stand for it. */
const LONGEST_VALUE = 2000;
const LONGEST_LIST = 100;
/** As word processors and phones type them, in several languages. */
const CURLY_QUOTED = /^(?:[“”„«»](.*)[“”«»]|[‘’‚](.*)[‘’])$/;

function plainly(word: string): string {
  return word.toLowerCase().replace(/[-_ ]/g, '');
}

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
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
    const dash = falseDashIn(content);
    if (dash) this.failOnLine(dash.line, dash.message);
    const document = this.parse();
    this.root = document?.contents;

    const anchors = new Map<string, Node>();
    visit(document ?? null, {
      Node: (_key, node, path) => {
        if (node.tag?.startsWith('!'))
          this.fail(node, 'YAML would drop a word that starts with !. Put quotes round the text.');
        if (!isAlias(node)) return void (node.anchor && anchors.set(node.anchor, node));
        if (path.some((outer) => 'anchor' in outer && outer.anchor)) {
          this.fail(node, 'An alias inside an anchor is refused: it could grow without limit.');
        }
        if (!anchors.has(node.source))
          this.fail(
            node,
            `No anchor is named ${quote(node.source)}. Put quotes round text that starts with *.`,
          );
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
    this.failOnLine(this.lineOf(node), message);
  }

  /** Gives the line of this node to a problem that is found where lines are not known. */
  checked<Value>(node: unknown, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (error instanceof ScenarioProblem || !(error instanceof UsageError)) throw error;
      this.fail(node, problemOf(error));
    }
  }

  /** A value on one line. `what` says what belongs there. */
  text(value: unknown, what: string): string {
    const node = this.resolve(value);
    if (!isScalar(node)) this.fail(node, `Expected ${what} here.`);
    const [start = 0, end = 0] = node.range ?? [];
    const typed = this.content.slice(start, Math.min(end, start + LONGEST_VALUE));
    if (typed.includes('\n')) {
      const line = this.lineOf(node) + 1;
      this.failOnLayout(line, 'This line is read as part of the one above');
    }
    if (end - start > LONGEST_VALUE) this.fail(node, 'This is longer than 2,000 characters.');
    if (typed.includes('\ufffd'))
      this.fail(node, 'This is not UTF-8 text. Save the file as UTF-8.');
    const text = typeof node.value === 'string' ? node.value : '';
    const [, double, single] = (node.type === 'PLAIN' && CURLY_QUOTED.exec(text)) || [];
    return double ?? single ?? text;
  }

  /** Of a file that is named in this one. A path that was written on Windows works anywhere. */
  path(name: string): string {
    return resolve(dirname(this.file), name.trim().replaceAll('\\', '/'));
  }

  /** Text, or a list or a map of text, as JSON would have it. */
  plain(value: unknown): string | string[] | Record<string, string> {
    const node = this.resolve(value);
    const text = (item: unknown) => this.text(item, 'a single value');
    if (isSeq(node)) return this.few(node, node.items).map(text);
    if (!isMap(node)) return text(node);
    return Object.fromEntries(
      this.entries(node).map(({ key, value }) => [text(key), text(value ?? node)]),
    );
  }

  /** One of a few words, in any letter case, and with or without dashes. */
  word<Word extends string>(node: unknown, what: string, words: readonly Word[], more = ''): Word {
    const text = this.text(node, `a ${what}`).trim();
    const typed = plainly(text.slice(0, LONGEST_QUOTE));
    const word =
      words.find((known) => known === typed) ?? words.find((known) => plainly(known) === typed);
    if (word) return word;
    const meant = nearest(typed, words);
    const problem = text ? `Unknown ${what} ${quote(text)}.` : `The ${what} is missing.`;
    const advice = [meant && `Did you mean "${meant}"?`, `Choose from: ${words.join(', ')}.`, more];
    this.fail(node, [problem, ...advice.filter(Boolean)].join(' '));
  }

  /** In braces, YAML reads `A0:512` as a key with no value. Nobody means that. */
  entries(map: YAMLMap): { key: unknown; value: unknown }[] {
    return this.few(map, map.items).map(({ key, value }) => {
      if (value !== null || !isScalar(key)) return { key, value };
      const [, name, rest] = /^([\w-]+):(.+)$/.exec(this.text(key, 'a key')) ?? [];
      const part = (text: unknown) => Object.assign(new Scalar(text), { range: key.range });
      return name ? { key: part(name), value: part(rest) } : { key, value };
    });
  }

  /** A map's values, by keys in any letter case. */
  fields<Key extends string>(map: YAMLMap, what: string, keys: readonly Key[]): Map<Key, unknown> {
    const fields = new Map<Key, unknown>();
    for (const { key, value } of this.entries(map)) {
      const name = this.word(key, what, keys);
      const advice = what.includes('step') ? ' Each step starts with a dash.' : '';
      if (fields.has(name)) this.fail(key, `"${name}" is given twice.${advice}`);
      if (value === null) this.fail(key, `"${name}" needs a colon and a value.`);
      fields.set(name, value);
    }
    return fields;
  }

  map(value: unknown, message: string): YAMLMap {
    const node = this.resolve(value);
    return isMap(node) ? node : this.fail(node, message);
  }

  private few<Item>(node: unknown, items: Item[]): Item[] {
    return items.length <= LONGEST_LIST ? items : this.fail(node, 'This has far too many entries.');
  }

  private parse(): Document | undefined {
    try {
      return parseYaml(this.content, this.lines);
    } catch (error) {
      if (!(error instanceof YamlProblem)) throw error;
      const { line } = this.lines.linePos(error.offset);
      if (error.isSyntax) this.failOnLayout(line, error.message.slice(0, 3 * LONGEST_QUOTE));
      this.failOnLine(line, error.message);
    }
  }

  private failOnLayout(line: number, message: string): never {
    const indent = wrongIndentNear(this.content, line);
    if (indent) this.failOnLine(indent.line, indent.message);
    const isCurly = /[“”‘’„«»]/.test(this.content.split('\n', line).at(-1) ?? '');
    const quotes = isCurly ? 'straight quotes, not curly ones,' : 'quotes';
    this.failOnLine(
      line,
      `${message}. Check the indent, and put ${quotes} round text that has a colon.`,
    );
  }

  private failOnLine(line: number, message: string): never {
    throw new ScenarioProblem(`${this.file}:${Math.max(1, line)}: ${message}`);
  }
}

/** A fault in a file, which has been given its line. */
class ScenarioProblem extends UsageError {}
