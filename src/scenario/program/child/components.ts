// Tells the host of each Johnny-Five component that the program makes.
import { fieldsOf } from '../../../errors/fields.js';
import { fieldAt } from '../johnny-five-boards.js';
import { link } from './link.js';

const MOST_DEPTH = 3;
const watched = new WeakSet<object>();

function plainData(value: unknown, depth = MOST_DEPTH): unknown {
  if (['string', 'number', 'boolean'].includes(typeof value)) return value;
  if (depth === 0 || !value || typeof value !== 'object') return undefined;
  if (Array.isArray(value)) return value.map((each) => plainData(each, depth - 1));
  if (depth < MOST_DEPTH && Object.getPrototypeOf(value) !== Object.prototype) return undefined;
  return Object.fromEntries(
    Object.entries(value).map(([key, each]) => [key, plainData(each, depth - 1)]),
  );
}

function classesOf(value: unknown): string[] {
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!prototype || prototype === Object.prototype) return [];
  return [String(fieldAt(prototype, 'constructor', 'name')), ...classesOf(prototype)];
}

/** Every component's constructor calls `Board.Component`. */
export function watchComponents(board: unknown): void {
  const start = fieldAt(board, 'Component');
  if (typeof board !== 'function' || typeof start !== 'function' || watched.has(board)) return;
  watched.add(board);
  const Component = new Proxy(start, {
    apply(target, component: object, args: unknown[]): unknown {
      const options = fieldsOf(plainData(args[0]));
      const result: unknown = Reflect.apply(target, component, args);
      // By then its constructor has worked out its pins.
      queueMicrotask(() => {
        const [pin, pins] = ['pin', 'pins'].map((key) => plainData(fieldAt(component, key)));
        const path = fieldAt(component, 'io', 'transport', 'path') as string | undefined;
        const classes = classesOf(component);
        link.send({ type: 'component', component: { classes, options, pin, pins, path } });
      });
      return result;
    },
  });
  Object.assign(board, { Component });
}
