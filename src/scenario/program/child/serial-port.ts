// Stands in for the serialport package, of any version. Every path leads to the test's board.
import { Duplex } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { ReadlineParser } from '@serialport/parser-readline';
import { fieldsOf } from '../../../errors/fields.js';
import { SIMULATED_SERIAL_NUMBER } from '../../../hardware/line.js';
import { BOARDS_VARIABLE } from '../messages.js';
import { closeBoard, openBoard, writeToBoard } from './link.js';

type Done = (error?: Error | null) => void;

const MOST_BOARDS = Number(process.env[BOARDS_VARIABLE]);
const UNO = {
  manufacturer: 'Arduino (www.arduino.cc)',
  vendorId: '2341',
  productId: '0043',
  serialNumber: SIMULATED_SERIAL_NUMBER,
};
/** The path by which each board was first opened. */
const paths: string[] = [];

function isDone(value: unknown): value is Done {
  return typeof value === 'function';
}

export class SerialPort extends Duplex {
  static readonly SerialPort = SerialPort;
  static readonly ReadlineParser = ReadlineParser;
  static readonly parsers = { Readline: ReadlineParser };

  readonly path: string;
  readonly baudRate: number;
  isOpen = false;

  /** Up to version 9 it is given a path and options, and since then options with a path. */
  constructor(...args: unknown[]) {
    super({ autoDestroy: false, emitClose: false });
    const options = fieldsOf(args.find((argument) => typeof argument === 'object'));
    this.path = String(typeof args[0] === 'string' ? args[0] : options.path);
    this.baudRate = Number(options.baudRate);
    if (options.autoOpen !== false) this.open(args.find(isDone));
  }

  /** There is always one board more to be found, for `Boards`. */
  static async list(callback?: (error: null, ports: object[]) => void): Promise<object[]> {
    await nextTurn();
    const ports = [...new Set([...paths, `/dev/ttyACM${paths.length}`])]
      .slice(0, MOST_BOARDS)
      .map((path) => ({ ...UNO, path, comName: path }));
    callback?.(null, ports);
    return ports;
  }

  open(done?: Done): void {
    const fail = (problem: string) => {
      const error = new Error(`Cannot open ${this.path}: ${problem}`);
      if (done) done(error);
      else this.emit('error', error);
    };
    if (!paths.includes(this.path)) paths.push(this.path);
    const isFree = openBoard(this.board, this, (news) => {
      if (news.type === 'bytes') return void this.push(Buffer.from(news.hex, 'hex'));
      if (news.type === 'lost')
        return this.shut(Object.assign(new Error('Disconnected'), { disconnected: true }));
      if (news.problem !== undefined) {
        closeBoard(this.board);
        return fail(news.problem);
      }
      this.isOpen = true;
      this.emit('open');
      done?.(null);
    });
    if (!isFree) process.nextTick(fail, 'it is open already.');
  }

  close(done?: Done): void {
    const error = this.isOpen ? null : new Error('Port is not open');
    process.nextTick(() => {
      if (this.isOpen) this.shut(null);
      done?.(error);
    });
  }

  drain(done?: Done): void {
    this.write('', done);
  }

  flush(done?: Done): void {
    process.nextTick(() => done?.(null));
  }

  set(_lines: unknown, done?: Done): void {
    this.flush(done);
  }

  update(_options: unknown, done?: Done): void {
    this.flush(done);
  }

  override _read(): void {
    // Bytes are pushed as they come.
  }

  override _writev(writes: { chunk: Buffer }[], done: Done): void {
    if (!this.isOpen) return void this.once('open', () => this._writev(writes, done));
    writeToBoard(this.board, Buffer.concat(writes.map(({ chunk }) => chunk)), done);
  }

  private get board(): number {
    return paths.indexOf(this.path);
  }

  private shut(reason: Error | null): void {
    this.isOpen = false;
    closeBoard(this.board);
    this.emit('close', reason);
  }
}

export { ReadlineParser };
export default SerialPort;
