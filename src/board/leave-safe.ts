import { END_SYSEX, MODE, sysex, SYSEX } from '../hardware/firmata.js';
import type { Line } from '../hardware/line.js';
import { PIN_COUNT } from '../hardware/pins.js';
import { Framer } from './link/framer.js';
import {
  pinsOfBoard,
  sendAllLow,
  sendModes,
  stopI2cReads,
  stopReports,
} from './stop-everything.js';
import { GuardedTransport, type Transport } from './transport.js';

/** Long enough for the 4 kB that a program may have left in the system's buffer. */
const ANSWER_MS = 1500;
const ATTEMPTS = 2;
const DRIVING: readonly number[] = [MODE.OUTPUT, MODE.PWM, MODE.SERVO];
const READING: readonly number[] = [MODE.INPUT, MODE.PULLUP];

/** The mode of each pin, or null if an answer is missing. */
function askModes(transport: Transport, pins: number[]): Promise<Map<number, number> | null> {
  const modes = new Map<number, number>();
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      transport.off('close', finish);
      resolve(modes.size === pins.length ? modes : null);
    };
    const framer = new Framer({
      damage: () => undefined,
      message(message) {
        if (message.kind !== 'pin-state' || !pins.includes(message.pin)) return;
        if (modes.set(message.pin, message.mode).size === pins.length) finish();
      },
    });
    const timer = setTimeout(finish, transport.closed ? 0 : ANSWER_MS);
    transport.once('close', finish).receive = (bytes) => framer.write(bytes);
    for (const pin of pins) transport.write(sysex(SYSEX.PIN_STATE_QUERY, pin));
  });
}

/**
 * For when a program has ended, however it ended. Its outputs, PWM and servos go low, and its
 * inputs stay inputs, without their pull-ups: a sensor may be driving them. Resolves when the board
 * has done so, with the line still open. A board that does not answer is reset instead.
 */
export async function leaveSafe(line: Line, pinCount = PIN_COUNT): Promise<void> {
  if (line.stream.destroyed) return;
  const transport = new GuardedTransport(line.stream);
  const pins = pinsOfBoard(pinCount);
  let isSafe = false;
  for (let attempt = 0; attempt < ATTEMPTS && !isSafe && !transport.closed; attempt++) {
    transport.write(Uint8Array.of(END_SYSEX));
    sendAllLow(transport, pinCount);
    stopI2cReads(transport);
    stopReports(transport, pinCount);
    const modes = await askModes(transport, pins);
    if (!modes) continue;
    const pinsIn = (wanted: readonly number[]) =>
      [...modes].filter(([, mode]) => wanted.includes(mode)).map(([pin]) => pin);
    sendModes(transport, pinsIn(READING), MODE.INPUT);
    sendModes(transport, pinsIn(DRIVING), MODE.OUTPUT);
    // A servo may have been stopped in mid-pulse.
    sendAllLow(transport, pinCount);
    isSafe = (await askModes(transport, pins.slice(0, 1))) !== null;
  }
  transport.detach();
  if (!isSafe && !transport.closed) await line.pulseReset();
}
