// A bare LCD cannot be read, but it can be sensed: the HD44780 pulls up RS and its data lines,
// and not E. Clones may differ, so this is evidence for advice, and never a reason not to play.
import { pinsOf, type LcdOnPins } from '../../circuit/rig/fittings/lcd-pins.js';
import { freePins, namedRig, RIG_NAMES, type Rig, type RigName } from '../../circuit/rig/rig.js';
import { ALL_PINS, FIRST_ANALOG_PIN, USB_PINS } from '../../hardware/pins.js';
import type { Connection } from '../connection.js';

/** E's place among the six lines. */
export const E = 1;
/** A pin with nothing on it can pick up hum, but seldom twice. */
const LOOKS = 2;

/**
 * Where an LCD's wire may have strayed to, and which may be pulled low. The firmware itself starts
 * with the digital pins low. An analog pin may have a sensor on it, so few of those are included.
 */
export function pinsToProbe(rig: Rig, lcd: LcdOnPins): number[] {
  const own = pinsOf(lcd);
  const isNextTo = (pin: number) =>
    freePins(rig).includes(pin) && own.some((other) => Math.abs(other - pin) === 1);
  return ALL_PINS.filter((pin) =>
    pin < FIRST_ANALOG_PIN ? !USB_PINS.includes(pin) : own.includes(pin) || isNextTo(pin),
  );
}

/** The pins that rise by themselves when they are let go. Each is left as a low output. */
export async function sensePullUps(connection: Connection, pins: number[]): Promise<number[]> {
  const { setUp } = connection;
  const high = new Set<number>();
  for (const pin of pins) {
    setUp.setMode(pin, 'OUTPUT');
    setUp.watchPin(pin, (isHigh) => void (isHigh ? high.add(pin) : high.delete(pin)));
  }
  let rising = pins;
  for (let look = 0; look < LOOKS; look++) {
    high.clear();
    // One at a time, or a wire that rises could lift its neighbour.
    for (const pin of rising) {
      setUp.setMode(pin, 'INPUT');
      await connection.settled();
      setUp.setMode(pin, 'OUTPUT');
    }
    rising = rising.filter((pin) => high.has(pin));
  }
  await connection.settled();
  return rising;
}

/** What the pull-ups say of the six lines. */
export interface Clues {
  /** The likeliest pins of RS, E and D4 to D7. */
  readonly pins: readonly number[];
  /** The lines, by their place, whose pin is not as it should be, with no telling where they are. */
  readonly lost: readonly number[];
  readonly hasPower: boolean;
}

function lcdPinsOf({ display }: Rig): number[] | undefined {
  return display.type === 'lcd-pins' ? pinsOf(display) : undefined;
}

function otherKits(): number[][] {
  return RIG_NAMES.map((name) => lcdPinsOf(namedRig(name))).filter((pins) => pins !== undefined);
}

/** The kit whose LCD is on the same six pins as this rig's. */
export function kitWithLcdOf(rig: Rig): RigName | undefined {
  const pins = lcdPinsOf(rig);
  return pins && RIG_NAMES.find((name) => lcdPinsOf(namedRig(name))?.join() === pins.join());
}

export function readPullUps(planned: readonly number[], pulledUp: readonly number[]): Clues {
  const isRight = (pin: number, line: number) => pulledUp.includes(pin) !== (line === E);
  const found = (pins: readonly number[]) => ({ pins, lost: [], hasPower: true });
  if (planned.every(isRight)) return found(planned);

  const strays = pulledUp.filter((pin) => planned[E] === pin || !planned.includes(pin));
  const absent = [...planned.keys()].filter(
    (line) => line !== E && !pulledUp.includes(planned[line] ?? 0),
  );
  const [[stray], [line]] = [strays, absent];
  if (stray !== undefined && line !== undefined && strays.length + absent.length === 2) {
    const moved = planned.with(line, stray);
    return found(stray === planned[E] ? moved.with(E, planned[line] ?? 0) : moved);
  }
  const shifted = [1, -1].map((by) => planned.map((pin) => pin + by));
  const whole = [...shifted, ...otherKits()].find(
    (pins) =>
      absent.length > 1 && pins.every(isRight) && !pins.some((pin) => USB_PINS.includes(pin)),
  );
  if (whole) return found(whole);
  const lost = [...planned.keys()].filter((each) => !isRight(planned[each] ?? 0, each));
  return { pins: planned, lost, hasPower: pulledUp.length > 0 };
}
