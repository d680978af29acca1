import { expect, test } from 'vitest';
import { readWish } from '../../src/scenario/pins/pin-wishes.js';
import { KEPT_EDGES, PinTrace } from '../../src/simulator/pins/pin-trace.js';

/** A pin that is given pulses, each as its high and low time in milliseconds. */
function scope(mode) {
  const trace = new PinTrace();
  let now = 0;
  const duties = [];
  const stay = (level, ms) => {
    trace.change({ level, mode, setUp: true }, now);
    duties.push(trace.duty);
    trace.advance((now += ms));
  };
  stay('low', 1000);
  const pulse = (count, highMs, lowMs) => {
    for (let done = 0; done < count; done++) {
      stay('high', highMs);
      stay('low', lowMs);
    }
  };
  return {
    trace,
    duties,
    stay,
    pulse,
    shows: (text) => readWish(9, text).holds(trace, new PinTrace()),
  };
}

test('a change of duty passes through no duty that was not asked for', () => {
  const { duties, pulse } = scope('pwm');
  pulse(5, 0.4, 1.6);
  pulse(1, 1, 1);
  pulse(5, 1.6, 0.4);
  expect([...new Set(duties)]).toEqual([0, 20, 80]);
});

test('a dimmed pin is neither high nor low, until its PWM stops', () => {
  const { stay, pulse, shows, trace } = scope('pwm');
  pulse(50, 1, 1);
  expect(['low', '50%', '51%', '52%', '500Hz'].map(shows)).toEqual([
    false,
    true,
    true,
    false,
    true,
  ]);
  stay('high', 1);
  expect(shows('high')).toBe(false);
  stay('high', 3);
  expect([shows('high'), trace.duty, trace.pulseUs, trace.hertz]).toEqual([true, 100, null, null]);
});

test("a servo's pulse counts within 20 us, and only while the pulses come", () => {
  const { stay, pulse, shows } = scope('servo');
  pulse(2, 1.5, 18.5);
  expect(['1480us', '1.52ms', '1521us', 'low'].map(shows)).toEqual([true, true, false, false]);
  stay('low', 10);
  expect(['1500us', 'low'].map(shows)).toEqual([false, true]);
});

test('a blink has levels and a rate, and only the last edges are kept', () => {
  const { pulse, shows, trace } = scope('output');
  pulse(KEPT_EDGES * 2, 250, 250);
  expect(['low', '2Hz', '0%', '50%'].map(shows)).toEqual([true, true, true, false]);
  expect(trace.edges).toHaveLength(KEPT_EDGES);
  expect(trace.edges.at(-1)).toEqual({ atMs: 1000 + 2000 * 500 - 250, level: 'low' });
});
