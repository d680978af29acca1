// The shields' buttons, which the firmware samples and reports whether they have changed or not.
import { BUTTONS, type Button } from '../../games/arrows/settings.js';
import { GPIOA } from '../../hardware/mcp23017.js';
import { KEYPAD_SHIELD, LADDER_IDLE, RGB_SHIELD, type PerButton } from '../../hardware/pin-map.js';
import type { Connection } from '../connection.js';
import type { ButtonController } from './buttons.js';

/** The shortest interval that every firmware takes. */
const SAMPLING_MS = 10;
/** Each sync keeps the wire busy for 2 ms or more, so this many span three samples. */
const SYNCS_FOR_FIRST_SAMPLES = 16;

async function startSampling(connection: Connection): Promise<void> {
  connection.io.setSamplingInterval(SAMPLING_MS);
  for (let count = 0; count < SYNCS_FOR_FIRST_SAMPLES; count++) await connection.sync();
}

/** The key whose reading is nearest, or null if that is the idle level. */
export function decodeLadder(ladder: PerButton<number>, reading: number): Button | null {
  const distance = (key: Button | null) => Math.abs(reading - (key ? ladder[key] : LADDER_IDLE));
  return BUTTONS.reduce<Button | null>(
    (best, key) => (distance(key) < distance(best) ? key : best),
    null,
  );
}

export function watchLadder(
  connection: Connection,
  report: (reading: number) => void,
): Promise<void> {
  connection.board.analogRead(KEYPAD_SHIELD.analogChannel, report);
  return startSampling(connection);
}

export function ladderButtons(ladder: PerButton<number>): ButtonController {
  return (connection, report) => {
    let previous: Button | null = null;
    return watchLadder(connection, (reading) => {
      const key = decodeLadder(ladder, reading);
      // One sample, taken in mid-edge, can land on another key's level.
      if (key === previous) for (const button of BUTTONS) report(button, button === key);
      previous = key;
    });
  };
}

export const rgbShieldButtons: ButtonController = (connection, report) => {
  const { address, portA } = RGB_SHIELD;
  connection.board.i2cRead(address, GPIOA, 1, ([port = 0xff]) => {
    for (const button of BUTTONS) report(button, (port & (1 << portA.buttons[button])) === 0);
  });
  return startSampling(connection);
};
