import { EventEmitter, once } from 'node:events';
import type { Firmata } from 'firmata-io';
import five, { type Board } from 'johnny-five';
import { byteTimeMs, FIRMATA_BAUD, type Line } from '../hardware/line.js';
import { NoFirmata } from './failures.js';
import { END_SYSEX, handshake } from './handshake.js';
import { Transport } from './transport.js';

/** Asking after a pin changes nothing, and unlike the version, the answer is never sent unasked. */
export const SYNC_PIN = 1;
const HEARTBEAT_MS = 250;
/** Counted in beats, not by the clock, so that a stall of our own is not blamed on the board. */
const SILENT_BEATS = 6;

export type Loss = 'unplugged' | 'reset' | 'silent';

let firstForgotten: Firmata | undefined;

/** Both libraries keep every board that they have seen, which would add up over reconnections. */
function forget(board: Board): void {
  five.Board.cache.splice(five.Board.cache.indexOf(board), 1);
  five.Board.Pins.normalize.clear();
  // firmata-io's list is out of reach, so all the dead entries are made to share one's tables.
  Object.assign(board.io.removeAllListeners(), (firstForgotten ??= board.io));
}

/** One Johnny-Five Board on one handshake. Once it is lost or released, a new one is needed. */
export class Connection extends EventEmitter<{ lost: [Loss] }> {
  /** As in `StandardFirmata 2.3`. */
  readonly firmware: string;
  /** The firmware drops a longer I2C write whole, and says nothing. */
  readonly i2cWriteLimit: number;
  loss: Loss | null = null;
  private released = false;
  private readonly heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
  private beatsUnanswered = 0;
  /** Those who wait for the question that is under way, and for the next. One is asked at a time. */
  private asked: (() => void)[] = [];
  private queued: (() => void)[] = [];

  private constructor(
    readonly board: Board,
    private readonly transport: Transport,
  ) {
    super();
    const { name = '', version: { major, minor } = { major: 0, minor: 0 } } = board.io.firmware;
    this.firmware = `${name.replace(/^.*[\\/]|\.(ino|cpp|pde)$/g, '')} ${major}.${minor}`;
    this.i2cWriteLimit = major > 2 || minor > 3 ? 30 : 14;
    board.io.on('close', () => this.lose('unplugged'));
    // The firmware announces itself unasked only when it starts, with every pin's mode forgotten.
    board.io.on('reportversion', () => this.lose('reset'));
  }

  static async open(line: Line, portName: string, signal?: AbortSignal): Promise<Connection> {
    const transport = new Transport(line.stream);
    const io = await handshake(transport, signal);
    if (!io) {
      transport.detach();
      throw new NoFirmata(portName, transport.heardBytes);
    }
    // The REPL would end the program with stdin, and the SIGINT handler would cut our tidying short.
    const board = new five.Board({ io, repl: false, sigint: false, debug: false });
    await once(board, 'ready');
    // A board that did not reset still has the last program's modes and reports.
    io.reset();
    return new Connection(board, transport);
  }

  get io(): Firmata {
    return this.board.io;
  }

  get isOpen(): boolean {
    return !this.released;
  }

  /** Resolves when the board has carried out all that was sent so far, or is gone. */
  sync(): Promise<void> {
    if (this.released) return Promise.resolve();
    return new Promise((resolve) => {
      this.queued.push(resolve);
      if (this.asked.length === 0) this.ask();
    });
  }

  /**
   * Keeps the wire busy with bytes that mean nothing. A timer here would promise the board no gap
   * at all, since earlier bytes may still be queued.
   */
  idle(ms: number): void {
    this.transport.write(Buffer.alloc(Math.ceil(ms / byteTimeMs(FIRMATA_BAUD)), END_SYSEX));
  }

  /** Lets go of the line, and leaves it open. */
  release(): void {
    if (this.released) return;
    this.released = true;
    clearInterval(this.heartbeat);
    this.transport.detach();
    forget(this.board);
    for (const resolve of [...this.asked, ...this.queued]) resolve();
  }

  private ask(): void {
    this.asked = this.queued;
    this.queued = [];
    this.beatsUnanswered = 0;
    this.io.queryPinState(SYNC_PIN, () => {
      for (const resolve of this.asked.splice(0)) resolve();
      if (this.queued.length > 0) this.ask();
    });
  }

  private beat(): void {
    if (this.asked.length === 0) void this.sync();
    else if (++this.beatsUnanswered >= SILENT_BEATS) this.lose('silent');
  }

  private lose(loss: Loss): void {
    this.loss = loss;
    this.release();
    this.emit('lost', loss);
  }
}
