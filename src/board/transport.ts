import { EventEmitter } from 'node:events';
import type { Duplex } from 'node:stream';

/**
 * What firmata-io is given in place of the line. It never lets go of its transport, and we need
 * the line again after a reset.
 */
export class Transport extends EventEmitter {
  heardBytes = false;
  /** Until the handshake is done, the bytes may be any sketch's, and can trip the parser. */
  trusted = false;
  private stream: Duplex | null;

  constructor(stream: Duplex) {
    super();
    this.stream = stream.on('data', this.onData).on('close', this.onClose);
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

  private readonly onClose = () => void this.emit('close');

  private readonly onData = (bytes: Buffer) => {
    this.heardBytes = true;
    try {
      this.emit('data', bytes);
    } catch (error) {
      if (this.trusted) throw error;
    }
  };
}
