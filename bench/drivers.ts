// The same small program twice: on the stock Johnny-Five classes, and on ours.
import { once } from 'node:events';
import five from 'johnny-five';
import { BoardPanel } from '../src/board/board-panel.js';
import { handshake } from '../src/board/handshake.js';
import { Transport } from '../src/board/transport.js';
import { makeFrame, type Frame } from '../src/hardware/lcd/frame.js';
import { FIRMATA_BAUD, type Port } from '../src/hardware/line.js';
import type { Rig } from '../src/circuit/rig/rig.js';

export interface Driver {
  /** Resolves when the board has drawn it. */
  draw(frame: Frame): Promise<void>;
  close(): Promise<void>;
}

export type StartDriver = (uno: Port, rig: Rig, onPress: () => void) => Promise<Driver>;

/** Each differs from the one before in all 32 cells. */
export function fullFrame(index: number): Frame {
  return index % 2 === 0
    ? makeFrame('ABCDEFGHIJKLMNOP', 'QRSTUVWXYZ012345')
    : makeFrame('qrstuvwxyz6789+-', 'abcdefghijklmnop');
}

export const stock: StartDriver = async (uno, rig, onPress) => {
  const line = await uno.open(FIRMATA_BAUD);
  const transport = new Transport(line.stream);
  const io = await handshake(transport);
  if (!io) throw new Error('No Firmata answers.');
  const board = new five.Board({ io, repl: false, sigint: false, debug: false });
  await once(board, 'ready');
  const sync = () => new Promise<void>((resolve) => io.queryPinState(1, resolve));
  const { display, input } = rig;
  const lcd = new five.LCD(
    display.type === 'lcd-pins'
      ? { board, pins: [display.rs, display.e, ...display.data] }
      : { board, controller: 'PCF8574' },
  );
  if (input.type === 'button-pins')
    new five.Button({ board, pin: input.pins.select, isPullup: true }).on('down', onPress);
  await sync();
  return {
    draw({ rows }) {
      rows.forEach((text, row) => lcd.cursor(row, 0).print(text));
      return sync();
    },
    close() {
      transport.detach();
      return line.close();
    },
  };
};

export const ours: StartDriver = async (uno, rig, onPress) => {
  const panel = await BoardPanel.open(uno, rig, { warn: console.error });
  panel.on('press', onPress);
  return { draw: (frame) => panel.show(frame), close: () => panel.close() };
};
