import { ALL_PINS, pinName } from '../../hardware/pins.js';
import type { PinTrace } from '../../simulator/pins/pin-trace.js';
import type { PinTraces } from '../../simulator/pins/pin-traces.js';
import { atOnce, inTurn, lasts, type Check, type Proof } from '../checks/check.js';
import { unlessInPassing } from '../checks/passing.js';
import { table } from '../checks/table.js';
import type { View } from '../view.js';
import { describePin, type PinWish } from './pin-wishes.js';

const SHOWN_EDGES = 6;
/** Pins that a program changes together change one message after another. */
export const TOGETHER_MS = 5;
/** A stretch of a tone is uneven now and then. */
const WAVER_MS = 100;
/** On the real clock, a busy computer can stall a tone for this long. */
const STALL_MS = 2000;
/** Longer than half a period of the lowest note. */
const RESUMING_MS = 25;
/** How long no further pulse may come for a count to stand. */
const COUNT_MS = { least: 500, most: 5000 };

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
    if (trace.mode === 'i2c' || !(trace.setUp || (isOutput && trace.isInUse))) return [];
    return [`${pinName(pin)} ${trace.mode}${isOutput ? ` ${describePin(trace)}` : ''}`];
  });
  return [`Pins in use: ${used.join(', ') || 'none'}.`];
}

/** Twice the longest of the gaps between the pulses that were counted. */
function countingMs(trace: PinTrace, before: PinTrace): number {
  const count = trace.edgeCount - before.edgeCount;
  const times = count > 0 ? trace.edges.slice(-count).map(({ atMs }) => atMs) : [];
  const gaps = times.map((atMs, index) => 2 * (atMs - (times[index - 1] ?? atMs)));
  return Math.min(COUNT_MS.most, Math.max(COUNT_MS.least, ...gaps));
}

/** All of them, at one moment. */
export function pinsShow(
  wishes: readonly PinWish[],
  view: View,
  before: View,
  nowMs: () => number,
  flush: Proof,
): Check {
  const isMet = (wish: PinWish) => {
    const trace = view.pin(wish.pin);
    return (trace.isInUse || /^open$/i.test(wish.text)) && wish.holds(trace, before.pin(wish.pin));
  };
  const row = (wish: PinWish) => {
    const trace = view.pin(wish.pin);
    const mode = trace.isInUse ? trace.mode : 'not in use';
    return [pinName(wish.pin), wish.text, `${wish.seen(trace, before.pin(wish.pin))} (${mode})`];
  };
  const ofKind = (kind: PinWish['kind']) => wishes.filter((wish) => wish.kind === kind);
  const mayBeStalled = ({ pin }: PinWish) => nowMs() - view.pin(pin).toneAtMs < STALL_MS;
  const proof: Proof = (done, clock) => {
    // A tone that has only stalled goes on once the program has answered.
    if (ofKind('state').some(mayBeStalled)) return inTurn(flush, lasts(RESUMING_MS))(done, clock);
    return (wishes.length > 1 ? lasts(TOGETHER_MS) : atOnce)(done, clock);
  };
  const check: Check = {
    wanted: wishes.map(({ pin, text }) => `${pinName(pin)} ${text}`).join(', '),
    holds: () => wishes.every(isMet),
    seen: () => [
      ...table([['pin', 'expected', 'seen'], ...wishes.map(row)]),
      ...wishes.flatMap((wish) =>
        isMet(wish) ? [] : edgeLines(wish.pin, view.pin(wish.pin), nowMs()),
      ),
    ],
    proof,
    disproof: ofKind('rate').length > 0 ? lasts(WAVER_MS) : undefined,
  };

  const counted = ofKind('count').filter(({ text }) => !text.startsWith('>'));
  if (counted.length > 0) {
    const longest = () =>
      Math.max(...counted.map(({ pin }) => countingMs(view.pin(pin), before.pin(pin))));
    return { ...check, proof: lasts(longest) };
  }
  const measured = [...ofKind('duty'), ...ofKind('pulse')];
  const amountOf = ({ pin, kind }: PinWish) => {
    const { duty, pulseUs, mode } = view.pin(pin);
    // One pulse of a plain output is over when it is seen, and on its way to no other.
    return kind === 'duty' ? duty : mode === 'servo' || mode === 'pwm' ? (pulseUs ?? NaN) : NaN;
  };
  return measured.length > 0 ? unlessInPassing(check, () => measured.map(amountOf)) : check;
}
