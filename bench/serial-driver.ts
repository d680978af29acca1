// The program that bench/serial.ts runs on each Node. A press of SELECT draws the next frame.
// Usage: serial-driver.ts PORT ours|stock cell|rows
import { SerialDevice } from '../src/board/serial-device.js';
import { namedRig } from '../src/circuit/rig/rig.js';
import { makeFrame } from '../src/hardware/lcd/frame.js';
import { fullFrame, ours, stock } from './drivers.js';

const [port = '', kind, drawing] = process.argv.slice(2);
const frameOf = (index: number) =>
  drawing === 'cell' ? makeFrame(String(index % 2), '') : fullFrame(index);
let frames = 0;
const start = kind === 'stock' ? stock : ours;
const driver = await start(new SerialDevice(port), namedRig(), () => {
  void driver.draw(frameOf(++frames));
});
await driver.draw(frameOf(frames));
