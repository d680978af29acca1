import { ALL_PINS, pinName } from '../../hardware/pins.js';
import type { PinTrace } from '../../simulator/pins/pin-trace.js';
import type { PinTraces } from '../../simulator/pins/pin-traces.js';
import type { Expectation } from '../waiter.js';
import { describePin, type PinWish } from './pin-values.js';

const SHOWN_EDGES = 6;

function edgeLines(pin: number, { edges }: PinTrace, nowMs: number): string[] {
  if (edges.length === 0) return [`${pinName(pin)} has not changed since the start.`];
  const times = edges.slice(-SHOWN_EDGES).map(({ atMs, level }) => [atMs.toFixed(3), level]);
  return [
    `The last edges of ${pinName(pin)}, with the board's time now at ${nowMs.toFixed(0)} ms:`,
    ...times.map(([at = '', level]) => `  ${at.padStart(10)} ms  ${level}`),
  ];
}

/** The pins that Firmata has been told of. A wrong pin number shows here. */
export function pinsInUse(traces: PinTraces): string[] {
  const used = ALL_PINS.flatMap((pin) => {
    const trace = traces.of(pin);
    const isOutput = ['output', 'pwm', 'servo'].includes(trace.mode);
    if (trace.mode === 'i2c' || !(trace.setUp || (isOutput && trace.edgeCount > 0))) return [];
    return [`${pinName(pin)} ${trace.mode}${isOutput ? ` ${describePin(trace)}` : ''}`];
  });
  return [`Pins in use: ${used.join(', ') || 'none'}.`];
}

function table(rows: readonly (readonly [string, string, string])[]): string[] {
  const width = Math.max(...rows.map(([, expected]) => expected.length));
  return rows.map(
    ([pin, expected, seen]) => `  ${pin.padEnd(5)}${expected.padEnd(width)}  ${seen}`,
  );
}

/** All of them, at one moment. */
export function pinsShow(traces: PinTraces, wishes: readonly PinWish[]): Expectation {
  const unmet = () => wishes.filter((wish) => !wish.holds(traces.of(wish.pin)));
  const row = (wish: PinWish) => {
    const trace = traces.of(wish.pin);
    const mode = trace.setUp || trace.edgeCount > 0 ? trace.mode : 'not in use';
    return [pinName(wish.pin), wish.text, `${wish.seen(trace)} (${mode})`] as const;
  };
  return {
    wanted: wishes.map(({ pin, text }) => `${pinName(pin)} ${text}`).join(', '),
    holds: () => unmet().length === 0,
    seen: () => [
      ...table([['pin', 'expected', 'seen'], ...wishes.map(row)]),
      ...unmet().flatMap(({ pin }) => edgeLines(pin, traces.of(pin), traces.nowMs)),
    ],
  };
}
