import firmataIo, { type Firmata } from 'firmata-io';
import type { Transport } from './transport.js';

export const END_SYSEX = 0xf7;
const REPORT_VERSION = 0xf9;

/** An Uno that resets on open is silent for up to 3.5 s: its bootloader, then the version blink. */
const HANDSHAKE_MS = 6000;
const ASK_INTERVAL_MS = 250;

const ignore = () => undefined;

/** firmata-io would wait 5 s before its one question, and never asks again. */
function askForWhatIsMissing(io: Firmata, transport: Transport): void {
  // END_SYSEX first, in case an earlier program was cut off in mid-message.
  if (!io.versionReceived) transport.write(Uint8Array.of(END_SYSEX, REPORT_VERSION));
  else if (io.firmware.name === undefined) io.queryFirmware(ignore);
  else if (io.pins.length === 0) io.queryCapabilities(ignore);
  else io.queryAnalogMapping(ignore);
}

/** Resolves with a ready io, or with null if no Firmata answers in time or `signal` aborts. */
export function handshake(transport: Transport, signal?: AbortSignal): Promise<Firmata | null> {
  const io = new firmataIo.Firmata(transport, {});
  clearTimeout(io.reportVersionTimeoutId);
  // Each question that is asked again leaves a listener until it is answered.
  io.setMaxListeners(HANDSHAKE_MS / ASK_INTERVAL_MS + 2);
  return new Promise((resolve) => {
    const ask = () => askForWhatIsMissing(io, transport);
    const finish = () => {
      clearInterval(asking);
      clearTimeout(deadline);
      signal?.removeEventListener('abort', finish);
      io.off('close', finish);
      transport.trusted = io.isReady;
      resolve(io.isReady ? io : null);
    };
    const asking = setInterval(ask, ASK_INTERVAL_MS);
    const deadline = setTimeout(finish, signal?.aborted ? 0 : HANDSHAKE_MS);
    signal?.addEventListener('abort', finish);
    io.once('reportversion', ask).once('ready', finish).once('close', finish);
    ask();
  });
}
