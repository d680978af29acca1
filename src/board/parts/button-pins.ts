import { BUTTONS, WIRING_ORDER } from '../../hardware/buttons.js';
import type { ButtonPins } from '../../circuit/rig/fittings/button-pins.js';
import { ALL_PINS, LED_PIN, LOOPBACK_PINS, pinName } from '../../hardware/pins.js';
import { freePins, type Rig } from '../../circuit/rig/rig.js';
import type { Connection } from '../connection.js';
import type { InputDriver } from './driver.js';

/** Pulls pins up and reports their levels. Resolves when the resting levels have been reported. */
export async function watchPins(
  connection: Connection,
  rig: Rig,
  pins: readonly number[],
  report: (pin: number, low: boolean) => void,
): Promise<undefined> {
  const { setUp } = connection;
  // The firmware starts these as low outputs, and fitted jumpers would hold every button down.
  const jumpers = Object.values(LOOPBACK_PINS).filter((pin) => freePins(rig).includes(pin));
  setUp.pullUp([...new Set([...pins, ...jumpers])]);
  for (const pin of pins) {
    // Firmware 2.3 says nothing of a port whose pins are all low.
    report(pin, true);
    setUp.watchPin(pin, (high) => report(pin, !high));
  }
  await connection.settled();
}

/** A signal is the pin that went low. */
export function buttonPinsDriver(part: ButtonPins, rig: Rig): InputDriver {
  const { pins } = part;
  const takenFor = (pin: number) => BUTTONS.find((button) => pins[button] === pin);
  return {
    controller: (connection, report) =>
      watchPins(connection, rig, Object.values(pins), (pin, low) => {
        const button = takenFor(pin);
        if (button) report(button, low);
      }),
    nameOf: (button) => `${button.toUpperCase()} (${pinName(pins[button])})`,
    heldFix: 'A button joins its pin to GND only when pressed: use diagonal legs, and no resistor.',
    deadFix:
      'Check that one leg goes to its pin, the diagonal leg to GND, and that the GND rail is wired to the Uno.',
    async sense(connection, report) {
      const spare = freePins(rig).filter((pin) => pin !== LED_PIN);
      const low = new Set<number>();
      let ignored = ALL_PINS;
      await watchPins(connection, rig, [...Object.values(pins), ...spare], (pin, isLow) => {
        if (isLow) low.add(pin);
        else low.delete(pin);
        report(ALL_PINS.find((each) => low.has(each) && !ignored.includes(each)) ?? null);
      });
      // Something else may be wired to a spare pin, and hold it low.
      ignored = [...low];
      return { held: BUTTONS.filter((button) => low.has(pins[button])) };
    },
    describe: (pin) => `on ${pinName(pin)}`,
    takenFor,
    tolerance: 0,
    learn: (signals) => ({
      part: { ...part, pins: signals },
      otherwise: `Move the wires, or play with --pins ${WIRING_ORDER.map((button) => pinName(signals[button])).join(',')}.`,
    }),
  };
}
