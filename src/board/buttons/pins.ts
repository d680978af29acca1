import { BUTTONS } from '../../games/arrows/settings.js';
import { LOOPBACK_PINS, type PerButton } from '../../hardware/pin-map.js';
import type { Connection } from '../connection.js';
import type { ButtonController } from './buttons.js';

/** Pulls pins up and reports their levels. Resolves when the resting levels have been reported. */
export async function watchPins(
  connection: Connection,
  pins: readonly number[],
  report: (pin: number, low: boolean) => void,
): Promise<void> {
  const { board, io } = connection;
  // The firmware starts these as low outputs, and fitted jumpers would hold every button down.
  for (const pin of Object.values(LOOPBACK_PINS)) board.pinMode(pin, io.MODES.INPUT);
  // Every pin is set up before any is read: a report shows the others as low, and firmata-io would
  // write a low reading back, which turns that pin's pull-up off.
  for (const pin of pins) {
    const hasPullUpMode = io.pins[pin]?.supportedModes.includes(io.MODES.PULLUP);
    board.pinMode(pin, hasPullUpMode ? io.MODES.PULLUP : io.MODES.INPUT);
    if (!hasPullUpMode) io.digitalWrite(pin, 1);
  }
  for (const pin of pins) {
    // Firmware 2.3 says nothing of a port whose pins are all low.
    report(pin, true);
    board.digitalRead(pin, (level) => report(pin, level === 0));
  }
  // The firmware answers all that it was sent before it looks at the pins, so once is too few.
  await connection.sync();
  await connection.sync();
}

export function pinButtons(pins: PerButton<number>): ButtonController {
  return (connection, report) =>
    watchPins(connection, Object.values(pins), (pin, low) => {
      for (const button of BUTTONS) if (pins[button] === pin) report(button, low);
    });
}
