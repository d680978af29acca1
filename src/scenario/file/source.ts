import { dirname, resolve } from 'node:path';
import { isMap, isScalar, isSeq, Scalar, type YAMLMap } from 'yaml';
import { LONGEST_QUOTE, quote } from '../quote.js';
import { nearest } from '../../errors/nearest.js';
import { YamlFile } from './yaml-file.js';

/** These bound the work on a value, however many aliases stand for it. */
const LONGEST_VALUE = 2000;
const LONGEST_LIST = 100;
/** With every alias and repeat written out. */
const MOST_CHARACTERS_READ = 20_000_000;
/** As word processors and phones type them, in several languages. */
const CURLY_QUOTED = /^(?:[“”„«»](.*)[“”«»]|[‘’‚](.*)[‘’])$/;

function plainly(word: string): string {
  return word.normalize('NFKC').toLowerCase().replace(/[-_ ]/g, '');
}

/** A scenario's YAML, with the means to read its values as people type them. */
export class Source extends YamlFile {
  private charactersRead = 0;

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
    if ((this.charactersRead += typed.length) > MOST_CHARACTERS_READ)
      this.fail(value, 'With its aliases and repeats written out, this file is far too large.');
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
}
