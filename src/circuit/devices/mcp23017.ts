import {
  GPIOA,
  GPIOB,
  GPPUA,
  IOCON,
  IODIRA,
  IODIRB,
  IPOLA,
  OLATA,
  OLATB,
  SEQOP,
} from '../../hardware/mcp23017.js';
import type { I2cDevice } from '../part.js';

/** 0 for port A, 1 for port B. */
type Side = 0 | 1;

/** What the circuit does to a port's pins, as two masks. */
export interface OutsideDrive {
  readonly low: number;
  readonly high: number;
}

/** A 16-bit expander, in its power-on register layout (IOCON.BANK = 0). */
export class Mcp23017 implements I2cDevice {
  private readonly registers = Buffer.alloc(OLATB + 1).fill(0xff, IODIRA, IODIRB + 1);
  /** A button's input that nothing pulls keeps the level that it had. */
  private lastOfPortA = 0;
  private pointer = 0;
  private awaitsPointer = true;

  constructor(
    private readonly onChange: () => void,
    private readonly outside: (side: Side) => OutsideDrive,
  ) {}

  /** The pins that it drives low and high. */
  drive(side: Side): OutsideDrive {
    const outputs = ~this.registers.readUInt8(IODIRA + side);
    const latch = this.registers.readUInt8(OLATA + side);
    return { low: outputs & ~latch & 0xff, high: outputs & latch };
  }

  start(): void {
    this.awaitsPointer = true;
  }

  write(byte: number): void {
    if (this.awaitsPointer) {
      this.pointer = byte % this.registers.length;
      this.awaitsPointer = false;
      return;
    }
    const register = this.nextRegister();
    const isPort = register === GPIOA || register === GPIOB;
    this.registers[isPort ? register + OLATA - GPIOA : register] = byte;
    this.onChange();
  }

  read(): number {
    const register = this.nextRegister();
    if (register !== GPIOA && register !== GPIOB) return this.registers.readUInt8(register);
    const side = register === GPIOA ? 0 : 1;
    const own = this.drive(side);
    const { low, high } = this.outside(side);
    const inputs =
      (this.registers.readUInt8(GPPUA + side) | high | (side === 0 ? this.lastOfPortA : 0)) & ~low;
    const levels = (inputs | own.high) & ~own.low;
    if (side === 0) this.lastOfPortA = levels;
    return (
      levels ^ (this.registers.readUInt8(IPOLA + side) & this.registers.readUInt8(IODIRA + side))
    );
  }

  private nextRegister(): number {
    const { pointer, registers } = this;
    const swaps = registers.readUInt8(IOCON) & SEQOP;
    this.pointer = swaps ? pointer ^ 1 : (pointer + 1) % registers.length;
    return pointer;
  }
}
