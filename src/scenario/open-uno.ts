import { handshake } from '../board/handshake.js';
import { Transport } from '../board/transport.js';
import { Failure } from '../engine/failure.js';
import { BUTTONS } from '../hardware/buttons.js';
import { FIRMATA_BAUD } from '../hardware/line.js';
import { SimulatedUno, type SimulatedUnoOptions } from '../simulator/simulated-uno.js';
import { checkChoice, checkMs } from './arguments.js';
import { LcdObserver } from './targets/lcd-observer.js';
import type { TestUno } from './test-uno.js';

/** Longer than the stock Button's debounce, with room for a busy computer. */
const PRESS_MS = 100;
/** Asking after a pin changes nothing, and the answer comes when all before it is done. */
const SYNC_PIN = 1;
const CATCH_UP_MS = 30_000;

/** A simulated Uno with nothing of the game on it: only a ready firmata-io. */
export async function openUno(options: SimulatedUnoOptions): Promise<TestUno> {
  const uno = await SimulatedUno.start(options);
  const observer = new LcdObserver();
  observer.see(uno.lcd);
  uno.on('lcd', (lcd) => observer.see(lcd));
  const transport = new Transport((await uno.open(FIRMATA_BAUD)).stream);
  const close = () => {
    transport.detach();
    return uno.stop();
  };
  const io = await handshake(transport);
  if (!io) {
    await close();
    throw new Failure('No Firmata answers. Give a build of StandardFirmata for the Uno.');
  }
  // The program's set-up may still be on the wire, and a press before it would be lost.
  const caughtUp = () => {
    let answered = false;
    io.queryPinState(SYNC_PIN, () => {
      answered = true;
      observer.wake();
    });
    return observer.waitFor('the board to catch up', () => answered, CATCH_UP_MS);
  };

  return {
    io,
    get lcd() {
      return observer.frame.rows;
    },
    expect: (text, timeoutMs) => observer.waitForText(text, timeoutMs),
    async press(button, holdMs = PRESS_MS) {
      checkChoice(button, BUTTONS);
      checkMs(holdMs);
      await caughtUp();
      await uno.tap(button, holdMs, PRESS_MS);
    },
    close,
  };
}
