import type { I2cDevice } from '../chip/i2c-bus.js';

/** An 8-bit expander. A high output is only a weak pull-up, so it can be pulled low and read. */
export class Pcf8574 implements I2cDevice {
  port = 0xff;

  constructor(
    private readonly address: number,
    private readonly onChange: () => void,
    private readonly pulledLow: () => number,
  ) {}

  select(address: number): boolean {
    return address === this.address;
  }

  write(byte: number): void {
    this.port = byte;
    this.onChange();
  }

  read(): number {
    return this.port & ~this.pulledLow();
  }
}
