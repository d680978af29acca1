import { kindOfPart } from '../../circuit/kinds.js';
import { findPart } from '../../circuit/read-values.js';
import { initialsOf } from '../../circuit/values/quantity.js';
import type { Harness } from '../harness.js';
import { readTestPin } from '../pins/pin-values.js';
import { readTiming, TIMING_KEYS, type StepContext, type StepKinds } from '../steps/kind.js';
import { Argument } from '../written/argument.js';
import type { TestPart, TestPin, Wait } from './types.js';

/** Does a step with a value from a call, just as if it stood in a file. */
export type Caller = (step: string, value?: unknown, wait?: Wait) => Promise<void>;

export function callerOf(harness: Harness, kinds: StepKinds, context: StepContext): Caller {
  return async (name, value, wait = {}) => {
    const kind = kinds[name];
    if (!kind) throw new RangeError(`There is no step "${name}".`);
    const given = new Argument(typeof wait === 'object' ? wait : { timeout: wait });
    const times = given.fields(
      'option',
      TIMING_KEYS,
      'Expected a timeout, or {timeout, for, after}.',
    );
    await kind.read(new Argument(value), readTiming(name, kind, times), context)(harness);
  };
}

export function pinHandle(harness: Harness, call: Caller, name: string | number): TestPin {
  const trace = harness.simulator.pins.of(new Argument(name).checked(() => readTestPin(name)));
  return {
    get level() {
      return trace.level;
    },
    get mode() {
      return trace.mode;
    },
    get duty() {
      return trace.duty;
    },
    get pulseUs() {
      return trace.pulseUs;
    },
    get hertz() {
      return trace.hertz;
    },
    get edges() {
      return trace.edges;
    },
    set: (value) => call('set', { [name]: value }),
    expect: (value, wait) => call('pin', { [name]: value }, wait),
  };
}

export function press(call: Caller, button: string | number, holdMs?: number): Promise<void> {
  return holdMs === undefined ? call('press', button) : call('hold', button, { for: holdMs });
}

export function partHandle({ simulator }: Harness, call: Caller, name: string): TestPart {
  const written = new Argument(name);
  const part = written.checked(() => findPart(simulator.circuit, written.text("a part's name")));
  const { inputs, readings } = kindOfPart(part);
  const values = () => ({
    ...initialsOf({ ...inputs, ...readings }),
    ...simulator.parts.get(part.id),
  });
  const handle = {
    get readings() {
      return values();
    },
    set: (value: unknown) => call('set', { [part.id]: value }),
    expect: (value: unknown, wait?: Wait) => call('see', { [part.id]: value }, wait),
    press: (holdMs?: number) => press(call, part.id, holdMs),
  };
  for (const key of Object.keys({ ...inputs, ...readings }).filter((each) => !(each in handle)))
    Object.defineProperty(handle, key, { get: () => values()[key], enumerable: true });
  return handle;
}
