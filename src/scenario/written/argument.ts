import { resolve } from 'node:path';
import { inspect } from 'node:util';
import { typedPath } from '../../records/files/home.js';
import { Written, type Entry } from './written.js';

/** A value from a call. memoruno/testing is used from plain JavaScript too, with no compiler. */
export class Argument extends Written {
  constructor(private readonly value: unknown) {
    super();
  }

  text(what: string): string {
    const { value } = this;
    if (typeof value === 'string' || typeof value === 'number') return String(value);
    return this.fail(`Expected ${what}, not ${inspect(value)}.`);
  }

  items(): Written[] | undefined {
    return Array.isArray(this.value) ? this.value.map((item) => new Argument(item)) : undefined;
  }

  entries(): Entry[] | undefined {
    const { value } = this;
    if (value instanceof RegExp) return [[new Argument('pattern'), this]];
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
    return Object.entries(value)
      .filter(([, each]) => each !== undefined)
      .map(([key, each]) => [new Argument(key), new Argument(each)]);
  }

  plain(): unknown {
    return this.value;
  }

  path(what: string): string {
    return resolve(typedPath(this.text(what)));
  }

  fail(message: string): never {
    throw new TypeError(message);
  }
}
