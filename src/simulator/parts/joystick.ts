import { Random } from '../../engine/random.js';
import { deflectionOf, DIRECTIONS, type Joystick } from '../../circuit/rig/fittings/joystick.js';
import { FIRST_ANALOG_PIN } from '../../hardware/pins.js';
import { voltsOf, type PartModel, type Surroundings } from './model.js';

/** A stick rests near the middle, not at it. */
const REST = [498, 527];
const JITTER = 5;
const JITTER_US = 7000;
/** Let go, it swings most of the way to the other end. */
const SWING = { reading: 380, us: 25_000 };
const ENDS = { low: 0, high: 1023 };

/** A thumb stick. The contacts of the four directions stand for the thumb. */
export function joystickModel({ uno, closed, options }: Surroundings, stick: Joystick): PartModel {
  const random = new Random(1);
  const axes = [stick.x, stick.y].map((pin, axis) => ({
    pin,
    rest: REST[axis] ?? 0,
    pushed: 0,
    swing: 0,
    swingUntil: 0,
    charged: false,
  }));
  let jitterAt = 0;
  const settle = () => {
    if (uno.now >= jitterAt) uno.timeline.add((jitterAt = uno.now + JITTER_US), uno.onPinsChange);
    if (closed.has('select') || uno.drive(stick.switch) !== 'floating') {
      uno.setInput(stick.switch, options.noStick === true || !closed.has('select'));
    }
    for (const axis of axes) {
      const way = DIRECTIONS.map((each) => ({ each, ...deflectionOf(stick, each) })).find(
        ({ each, pin }) => pin === axis.pin && closed.has(each),
      );
      const pushed = way ? (way.high ? 1 : -1) : 0;
      if (pushed === 0 && axis.pushed !== 0)
        Object.assign(axis, { swing: -axis.pushed, swingUntil: uno.now + SWING.us });
      axis.pushed = pushed;
      axis.charged ||= uno.drive(axis.pin) === 'pull-up';
      let reading = axis.rest + random.below(2 * JITTER + 1) - JITTER;
      if (uno.now < axis.swingUntil) reading += axis.swing * SWING.reading;
      if (way) reading = way.high ? ENDS.high : ENDS.low;
      // An open pin keeps a charge, and otherwise reads about anything.
      if (options.noStick) reading = axis.charged ? ENDS.high - random.below(60) : axis.rest;
      uno.setVolts(axis.pin - FIRST_ANALOG_PIN, voltsOf(reading));
    }
  };
  return { settle };
}
