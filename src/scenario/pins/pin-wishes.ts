// What a test may ask of a pin.
import { amount } from '../../circuit/values/amount.js';
import { UsageError } from '../../errors/failure.js';
import { pinName, PWM_PINS } from '../../hardware/pins.js';
import { PIN_MODES } from '../../simulator/pins/pin-state.js';
import type { PinTrace } from '../../simulator/pins/pin-trace.js';
import { quote } from '../quote.js';
import { LEVEL_WORDS } from './pin-values.js';

/** The board times a servo's pulses. Longer ones are timed by the program, and cross the line. */
const LONGEST_SERVO_US = 3000;
/** A pitch must hold in each of three such stretches, so that no average of others passes for it. */
const STRETCH_MS = 25;
/** Three periods of a slower blink would outlast the usual timeout. */
const SLOW_HERTZ = 1.5;
const DAY_US = 86_400e6;

const DUTY = amount('%', 0, 100, { tolerance: 1 });
// Half a semitone.
const RATE = amount('Hz', 1e-6, 1e6, { tolerance: (hertz) => 0.03 * hertz });
const PULSE = amount('us', 0, DAY_US, {
  tolerance: (us) => (us <= LONGEST_SERVO_US ? 20 : 1000 + 0.01 * us),
  also: { s: (s) => s * 1e6, min: (min) => min * 60e6, h: (h) => h * 3600e6 },
});
const COUNT = amount('pulses', 0, 1e9, { whole: true, also: { pulse: (count) => count } });

export interface PinWish {
  readonly pin: number;
  readonly text: string;
  readonly kind: 'state' | 'duty' | 'pulse' | 'rate' | 'count';
  /** `before` is the pin as it was before the last inputs. */
  holds(trace: PinTrace, before: PinTrace): boolean;
  /** What there is instead, in the same terms. */
  seen(trace: PinTrace, before: PinTrace): string;
}

/** What a pin is doing, in the terms that suit it. */
export function describePin({ steady, level, mode, duty, pulseUs, hertz }: PinTrace): string {
  if (steady) return level;
  if (mode === 'pwm') return `${duty}%`;
  return mode === 'servo' ? `${pulseUs ?? 0}us` : `${Math.round(hertz ?? 0)}Hz`;
}

function pulseText(us: number): string {
  return us <= LONGEST_SERVO_US ? `${us}us` : `${Number((us / 1000).toFixed(1))}ms`;
}

function readMeasure(pin: number, text: string): Omit<PinWish, 'pin' | 'text'> | undefined {
  const state = (holds: PinWish['holds']) => ({ kind: 'state' as const, holds, seen: describePin });
  const level = LEVEL_WORDS.get(text);
  if (level) return state((trace) => trace.steady && trace.level === level);
  if ((text.endsWith('%') || text === 'pwm') && !PWM_PINS.includes(pin)) {
    const pwmPins = PWM_PINS.map(pinName).join(' ');
    throw new UsageError(`${pinName(pin)} has no PWM, and so no duty. These have: ${pwmPins}.`);
  }
  if (PIN_MODES.some((mode) => mode === text)) return state(({ mode }) => mode === text);
  if (!/[^\d\s]$/.test(text)) return undefined;

  const [duty, rate, pulse, count] = [DUTY, RATE, PULSE, COUNT].map((each) => each.wish?.(text));
  if (duty)
    return {
      kind: 'duty',
      holds: (trace) => duty(trace.duty),
      seen: (trace) => `${trace.duty}%`,
    };
  if (rate)
    return {
      kind: 'rate',
      holds(trace) {
        const rates = trace.rates((trace.hertz ?? 0) < SLOW_HERTZ ? 1 : 3, STRETCH_MS);
        return rates.length > 0 && rates.every(rate);
      },
      seen: (trace) => (trace.hertz === null ? describePin(trace) : RATE.write(trace.hertz)),
    };
  if (pulse) {
    const isFresh = ({ mode, pulseCount }: PinTrace, before: PinTrace) =>
      mode === 'servo' || mode === 'pwm' || pulseCount > before.pulseCount;
    return {
      kind: 'pulse',
      holds: (trace, before) =>
        trace.pulseUs !== null && pulse(trace.pulseUs) && isFresh(trace, before),
      seen(trace, before) {
        if (trace.pulseUs === null) return describePin(trace);
        return pulseText(trace.pulseUs) + (isFresh(trace, before) ? '' : ', before the input');
      },
    };
  }
  // A pulse that has begun is one too many, but it is not yet one enough.
  const counts = (trace: PinTrace, before: PinTrace) => [
    trace.riseCount - before.riseCount,
    Math.min(trace.riseCount - before.riseCount, trace.pulseCount - before.pulseCount),
  ];
  return (
    count && {
      kind: 'count',
      holds: (trace, before) => counts(trace, before).every(count),
      seen: (trace, before) => `${trace.riseCount - before.riseCount} pulses`,
    }
  );
}

export function readWish(pin: number, written: string): PinWish {
  const text = written.trim();
  const measure = readMeasure(pin, text.toLowerCase());
  if (measure) return { pin, text, ...measure };
  throw new UsageError(
    `${quote(written)} is not something that ${pinName(pin)} can show. Give high, low or open, ` +
      "a duty up to 100%, a pulse such as 1500us, a rate such as 440Hz, '3 pulses', " +
      "a comparison such as '>50%', or a mode such as pull-up.",
  );
}
