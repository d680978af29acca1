import { delay } from '../delay.js';
import { Failure } from '../../errors/failure.js';
import { BOOTLOADER_BAUDS, type Line, type Port } from '../../hardware/line.js';
import { STK } from '../../hardware/stk500.js';
import { boardWentAway } from '../failures.js';

/** Optiboot blinks for 375 ms before it listens, and two requests in that time would overrun it. */
const BLINK_MS = 450;
const IN_SYNC = Buffer.of(STK.INSYNC, STK.OK);
const { optiboot, old } = BOOTLOADER_BAUDS;

/** A request at the wrong rate ends a bootloader, so each rate gets a reset of its own. */
const ATTEMPTS = [
  { baud: optiboot, requests: 3 },
  { baud: old, requests: 2 },
  {
    baud: optiboot,
    requests: 30,
    ask: 'The board does not reset by itself. Press its reset button now.',
  },
  { baud: old, requests: 20, ask: 'Press reset once more, in case it has the old bootloader.' },
  { baud: optiboot, requests: 20, ask: 'Press reset once more.' },
];

export interface FlashListener {
  readonly tell: (news: string) => void;
  readonly signal?: AbortSignal;
}

/** Asks once. What came before the request, such as a sketch's last words, is not looked at. */
export function isInSync({ stream }: Line): Promise<boolean> {
  return new Promise((resolve) => {
    let heard = Buffer.alloc(0);
    const finish = (inSync: boolean) => {
      clearTimeout(timer);
      stream.off('data', onData);
      resolve(inSync);
    };
    const onData = (bytes: Buffer) => {
      heard = Buffer.concat([heard.subarray(-1), bytes]);
      if (heard.subarray(-2).equals(IN_SYNC)) finish(true);
    };
    const timer = setTimeout(finish, BLINK_MS, false);
    stream.on('data', onData).write(Uint8Array.of(STK.GET_SYNC, STK.CRC_EOP));
  });
}

/** Resolves with a line on which a bootloader listens. */
export async function reachBootloader(port: Port, { tell, signal }: FlashListener): Promise<Line> {
  for (const { baud, requests, ask } of ATTEMPTS) {
    const line = await port.open(baud);
    let closed = false;
    line.stream.once('close', () => (closed = true)).resume();
    await line.pulseReset();
    if (ask) tell(ask);
    await delay(BLINK_MS);
    for (let request = 0; request < requests && !closed && !signal?.aborted; request++) {
      // Twice, as a sketch can print those two bytes too.
      if ((await isInSync(line)) && (await isInSync(line))) return line;
    }
    const wentAway = closed;
    await line.close();
    if (wentAway) throw boardWentAway();
    if (signal?.aborted) throw new Failure('Stopped. Nothing was written.');
  }
  throw new Failure(
    `No bootloader answers on ${port.name}, at either rate. Check that nothing is wired to D0 or D1. ` +
      'An Uno or a Nano can be flashed from here; for a Mega or an R4, upload StandardFirmata with the Arduino IDE.',
  );
}
