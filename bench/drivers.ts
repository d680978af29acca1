// The same small program twice: on the stock Johnny-Five classes, and on ours.
import five from 'johnny-five';
import { BoardPanel } from '../src/board/board-panel.js';
import { Connection } from '../src/board/connection.js';
import { makeFrame, type Frame } from '../src/hardware/lcd/frame.js';
import { FIRMATA_BAUD } from '../src/hardware/line.js';
import { buttonsFrom } from '../src/hardware/parts/button-pins.js';
import { KEYPAD_SHIELD_LCD } from '../src/hardware/parts/lcd-pins.js';
import type { Rig } from '../src/hardware/rig.js';
import type { SimulatedUno } from '../src/simulator/simulated-uno.js';

export interface Driver {
  /** Resolves when the board has drawn it. */
  draw(frame: Frame): Promise<void>;
  close(): Promise<void>;
}

export type StartDriver = (uno: SimulatedUno, rig: Rig, onPress: () => void) => Promise<Driver>;

/** Each differs from the one before in all 32 cells. */
export function fullFrame(index: number): Frame {
  return index % 2 === 0
    ? makeFrame('ABCDEFGHIJKLMNOP', 'QRSTUVWXYZ012345')
    : makeFrame('qrstuvwxyz6789+-', 'abcdefghijklmnop');
}

export const stock: StartDriver = async (uno, rig, onPress) => {
  const line = await uno.open(FIRMATA_BAUD);
  const connection = await Connection.open(line, uno.name);
  const { board } = connection;
  const { rs, e, data } = KEYPAD_SHIELD_LCD;
  const onShield = rig.name === 'keypad-shield';
  const lcd = new five.LCD(
    onShield ? { board, pins: [rs, e, ...data] } : { board, controller: 'PCF8574' },
  );
  if (!onShield)
    new five.Button({ board, pin: buttonsFrom(2).pins.select, isPullup: true }).on('down', onPress);
  await connection.sync();
  return {
    draw({ rows }) {
      rows.forEach((text, row) => lcd.cursor(row, 0).print(text));
      return connection.sync();
    },
    close() {
      connection.release();
      return line.close();
    },
  };
};

export const ours: StartDriver = async (uno, rig, onPress) => {
  const panel = await BoardPanel.open(uno, rig, { warn: console.error });
  panel.on('press', onPress);
  return { draw: (frame) => panel.show(frame), close: () => panel.close() };
};
