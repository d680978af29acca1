// The program's end of the pipe to its test.
import { Socket } from 'node:net';
import { fieldAt, lcdsOn } from '../johnny-five-boards.js';
import { Channel, CHANNEL_FD, type FromProgram, type ToProgram } from '../messages.js';

/** Longer than Johnny-Five's debounce, so that what a press sets off has happened. */
const PONG_DELAY_MS = 15;
const LCD_REPORT_DELAY_MS = 10;

export type PortNews = Exclude<ToProgram, { type: 'ping' }>;

const socket = new Socket({ fd: CHANNEL_FD }).unref();
const channel = new Channel<FromProgram, ToProgram>(socket);
const ports = new Map<number, { port: object; hear(news: PortNews): void }>();
let lastLcds = '[]';
let lcdTimer: NodeJS.Timeout | undefined;

function reportLcds(): void {
  lcdTimer = undefined;
  const lcds = lcdsOn((io) => fieldAt(io, 'transport') === ports.get(0)?.port);
  if (!ports.has(0) || JSON.stringify(lcds) === lastLcds) return;
  lastLcds = JSON.stringify(lcds);
  channel.send({ type: 'lcds', lcds });
}

channel.onMessage = (message) => {
  if (message.type !== 'ping') return ports.get(message.board)?.hear(message);
  setTimeout(() => {
    reportLcds();
    // Behind the writes that other timers of this moment have made.
    setImmediate(() => channel.send({ type: 'pong', id: message.id }));
  }, PONG_DELAY_MS);
};
process.on('exit', reportLcds);

/** Returns false if that board is open already. Like a real port, it keeps the program running. */
export function openBoard(board: number, port: object, hear: (news: PortNews) => void): boolean {
  if (ports.has(board)) return false;
  ports.set(board, { port, hear });
  socket.ref();
  channel.send({ type: 'open', board });
  return true;
}

export function closeBoard(board: number): void {
  ports.delete(board);
  if (ports.size === 0) socket.unref();
  channel.send({ type: 'close', board });
}

export function writeToBoard(board: number, bytes: Buffer, written: () => void): void {
  channel.send({ type: 'bytes', board, hex: bytes.toString('hex') }, written);
  lcdTimer ??= setTimeout(reportLcds, LCD_REPORT_DELAY_MS).unref();
}
