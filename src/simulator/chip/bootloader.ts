import { ATMEGA328P } from '../../hardware/firmware.js';
import { ERASED } from '../../hardware/intel-hex.js';
import { BOOTLOADER_BAUDS } from '../../hardware/line.js';
import { STK } from '../../hardware/stk500.js';

/** How many bytes stand between a command and its CRC_EOP. A page's data comes on top. */
const ARGUMENT_COUNTS: Partial<Record<number, number>> = {
  [STK.GET_PARAMETER]: 1,
  [STK.SET_DEVICE]: 20,
  [STK.SET_DEVICE_EXT]: 5,
  [STK.LOAD_ADDRESS]: 2,
  [STK.UNIVERSAL]: 4,
  [STK.PROG_PAGE]: 3,
  [STK.READ_PAGE]: 3,
};

/** Optiboot blinks before it listens, and meanwhile the chip holds only a few unread bytes. */
export const OPTIBOOT_BLINK_US = 375_000;
const RECEIVER_BYTES = 3;
/** The old bootloader passes over this many bytes that make no sense. Optiboot leaves at once. */
const OLD_PATIENCE = 5;

export interface BootloaderFaults {
  readonly bootloader?: keyof typeof BOOTLOADER_BAUDS;
  readonly signature?: readonly number[];
  /** A byte of flash that is worn out and stays erased. */
  readonly deadAddress?: number;
}

export interface BootloaderAnswer {
  readonly reply: readonly number[];
  /** The bootloader is done, or was sent nonsense, and starts the sketch. */
  readonly leave: boolean;
}

/** A model of Optiboot. The real one cannot run here: avr8js has no instruction to write flash. */
export class Bootloader {
  private message: number[] = [];
  private address = 0;
  private errors = 0;
  /** What has come during the blink. Null once it listens. */
  private unread: number[] | null = [];

  constructor(
    private readonly flash: Uint8Array,
    private readonly faults: BootloaderFaults,
  ) {}

  get baud(): number {
    return BOOTLOADER_BAUDS[this.faults.bootloader ?? 'optiboot'];
  }

  /** Ends the blink, and gives up the bytes that were held. */
  listen(): number[] {
    const held = this.unread ?? [];
    this.unread = null;
    return held;
  }

  receive(byte: number): BootloaderAnswer {
    if (this.unread) {
      if (this.unread.length < RECEIVER_BYTES) this.unread.push(byte);
      return { reply: [], leave: false };
    }
    const [command = byte, first = 0, second = 0] = this.message;
    const pageSize = (first << 8) | second;
    const length = 1 + (ARGUMENT_COUNTS[command] ?? 0) + (command === STK.PROG_PAGE ? pageSize : 0);
    if (this.message.length < length) {
      this.message.push(byte);
      return { reply: [], leave: false };
    }
    if (byte !== STK.CRC_EOP) {
      this.message = [];
      return {
        reply: [],
        leave: this.faults.bootloader !== 'old' || ++this.errors >= OLD_PATIENCE,
      };
    }
    if (command === STK.LOAD_ADDRESS) this.address = 2 * ((second << 8) | first);
    if (command === STK.PROG_PAGE) this.writePage(this.message.slice(4));
    this.message = [];
    const reply = [STK.INSYNC, ...this.dataFor(command, pageSize), STK.OK];
    return { reply, leave: command === STK.LEAVE_PROGMODE };
  }

  private writePage(data: readonly number[]): void {
    if (this.address + data.length > ATMEGA328P.sketchBytes) return;
    this.flash.fill(ERASED, this.address, this.address + ATMEGA328P.pageBytes);
    this.flash.set(data, this.address);
    if (this.faults.deadAddress !== undefined) this.flash[this.faults.deadAddress] = ERASED;
  }

  private dataFor(command: number, pageSize: number): Iterable<number> {
    switch (command) {
      case STK.READ_SIGN:
        return this.faults.signature ?? ATMEGA328P.signature;
      case STK.READ_PAGE:
        return this.flash.subarray(this.address, this.address + pageSize);
      case STK.GET_PARAMETER:
      case STK.UNIVERSAL:
        return [0];
      default:
        return [];
    }
  }
}
