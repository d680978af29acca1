// Runs in the program's process before it does, and puts the test's board behind serialport.
import Module, { createRequire, register } from 'node:module';
import { Worker } from 'node:worker_threads';
import { LIFELINE_FD } from '../messages.js';
import firmata from './firmata.js';
import { LENT_PACKAGES } from './lent-packages.js';
import { SerialPort } from './serial-port.js';

/** On a thread of its own, since the program may be in an endless loop when its test is killed. */
const LIFELINE = `
  const group = process.platform === 'win32' ? process.pid : -process.pid;
  new (require('node:net').Socket)({ fd: ${LIFELINE_FD} })
    .on('error', () => {})
    .on('close', () => process.kill(group, 'SIGKILL'))
    .resume();
`;
new Worker(LIFELINE, { eval: true, execArgv: [] }).unref();

const ourRequire = createRequire(import.meta.url);
// eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on each module below
const { require: ownRequire } = Module.prototype;

function canResolve({ filename }: Module, id: string): boolean {
  try {
    return createRequire(filename).resolve(id) !== '';
  } catch {
    return false;
  }
}

Module.prototype.require = function (this: Module, id: string): unknown {
  if (id === 'serialport') return SerialPort;
  if (id === 'firmata' && !canResolve(this, id)) return firmata;
  const isLent = LENT_PACKAGES.test(id) && !canResolve(this, id);
  return ownRequire.call(this, isLent ? ourRequire.resolve(id) : id);
};
register('./import-hooks.js', import.meta.url);

// Programs that read single keys take a terminal for granted.
Object.assign(process.stdin, {
  isTTY: true,
  setRawMode: (isRaw: boolean) => Object.assign(process.stdin, { isRaw }),
});
