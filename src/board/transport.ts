import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';
import { END_SYSEX, START_SYSEX } from '../hardware/firmata.js';

/**
 * What firmata-io is given in place of the line. It never lets go of its transport, and we need
 * the line again after a reset. Only what `receive` passes on reaches it.
 */
export class Transport extends EventEmitter {
  bytesHeard = 0;
  closed = false;
  /** Until it is replaced, every byte is passed on. */
  receive = (bytes: Uint8Array): void => this.passOn(bytes);
  private stream: Duplex | null;

  constructor(stream: Duplex) {
    super();
    this.stream = stream.on('data', this.onData).on('close', this.onClose);
  }

  passOn(bytes: Uint8Array): void {
    this.emit('data', bytes);
  }

  write(bytes: Uint8Array, written?: () => void): void {
    this.stream?.write(bytes);
    written?.();
  }

  detach(): void {
    this.stream?.off('data', this.onData).off('close', this.onClose);
    this.stream = null;
    this.removeAllListeners();
  }

  private readonly onClose = () => {
    this.closed = true;
    this.emit('close');
  };

  private readonly onData = (bytes: Buffer) => {
    this.bytesHeard += bytes.length;
    this.receive(bytes);
  };
}

/** A sysex message whose end is lost runs on over the firmware's memory, so the end is sent twice. */
export class GuardedTransport extends Transport {
  private held: Uint8Array[] | null = null;

  get isHolding(): boolean {
    return this.held !== null;
  }

  override write(bytes: Uint8Array, written?: () => void): void {
    const guarded = bytes[0] === START_SYSEX ? Uint8Array.of(...bytes, END_SYSEX) : bytes;
    if (this.held) this.held.push(guarded);
    else super.write(guarded);
    written?.();
  }

  /** Keeps back all that is written, in order, until `resume`. */
  hold(): void {
    this.held ??= [];
  }

  resume(): void {
    const { held } = this;
    this.held = null;
    if (held) super.write(Buffer.concat(held));
  }
}
