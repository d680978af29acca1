import { createInterface } from 'node:readline';
import type { Duplex } from 'node:stream';
import type { ProgramLcd } from './johnny-five-boards.js';

/** A pipe of its own: Node's IPC would show in the program, as `process.send`. */
export const CHANNEL_FD = 3;
/** Nothing is sent on this one. It closes when the test is gone. */
export const LIFELINE_FD = 4;
export const BOARDS_VARIABLE = 'MEMORUNO_BOARDS';

/** Boards are numbered in the order in which the program first opens their ports. */
export type FromProgram =
  | { readonly type: 'open' | 'close'; readonly board: number }
  | { readonly type: 'bytes'; readonly board: number; readonly hex: string }
  | { readonly type: 'lcds'; readonly lcds: readonly ProgramLcd[] }
  | { readonly type: 'pong'; readonly id: number };

export type ToProgram =
  | { readonly type: 'opened'; readonly board: number; readonly problem?: string }
  | { readonly type: 'bytes'; readonly board: number; readonly hex: string }
  | { readonly type: 'lost'; readonly board: number }
  | { readonly type: 'ping'; readonly id: number };

/** One end of the pipe between a test and its program: a line of JSON for each message. */
export class Channel<Sent, Received> {
  onMessage: (message: Received) => void = () => undefined;

  constructor(private readonly stream: Duplex) {
    // The other end can go at any time, and that is noticed as its exit.
    stream.on('error', () => undefined);
    createInterface({ input: stream })
      .on('error', () => undefined)
      .on('line', (line) => {
        // A process that is killed in mid-message leaves half a line.
        if (line.endsWith('\t')) this.onMessage(JSON.parse(line) as Received);
      });
  }

  send(message: Sent, sent?: () => void): void {
    this.stream.write(`${JSON.stringify(message)}\t\n`, () => sent?.());
  }

  /** Reads nothing more until the work is done. */
  async holdBack(work: Promise<unknown>): Promise<void> {
    this.stream.pause();
    await Promise.allSettled([work]);
    this.stream.resume();
  }
}
