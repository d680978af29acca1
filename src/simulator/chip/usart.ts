import { usart0Config, type CPU } from 'avr8js';

const { UCSRA, UCSRB, UBRRH, UBRRL, UDR } = usart0Config;
const STATUS_FLAGS = 0xe0;
const U2X = 0x02;
const RXEN = 0x10;
const BITS_PER_FRAME = 10;

function interrupt(address: number, mask: number, constant: boolean) {
  return {
    address,
    constant,
    flagRegister: UCSRA,
    flagMask: mask,
    enableRegister: UCSRB,
    enableMask: mask,
  };
}

const RXC = interrupt(usart0Config.rxCompleteInterrupt, 0x80, true);
const TXC = interrupt(usart0Config.txCompleteInterrupt, 0x40, false);
const UDRE = interrupt(usart0Config.dataRegisterEmptyInterrupt, 0x20, true);

/**
 * The serial port. The one in avr8js drops UDRE when its interrupt is taken, and RXC on a write to
 * UCSRB. The chip does neither, and StandardFirmata 2.3 goes silent when they happen.
 */
export class Usart {
  private received = 0;

  constructor(
    private readonly cpu: CPU,
    private readonly clockHz: number,
    onTransmit: (byte: number, baud: number) => void,
  ) {
    cpu.setInterruptFlag(UDRE);
    cpu.writeHooks[UCSRA] = (value, old) => {
      cpu.data[UCSRA] = (old & STATUS_FLAGS) | (value & U2X);
      cpu.clearInterruptByFlag(TXC, value);
      return true;
    };
    cpu.writeHooks[UCSRB] = (value) => {
      for (const source of [RXC, TXC, UDRE]) cpu.updateInterruptEnable(source, value);
    };
    cpu.readHooks[UDR] = () => {
      cpu.clearInterrupt(RXC);
      return this.received;
    };
    cpu.writeHooks[UDR] = (byte) => {
      cpu.clearInterrupt(TXC);
      cpu.clearInterrupt(UDRE);
      cpu.addClockEvent(() => {
        cpu.setInterruptFlag(UDRE);
        cpu.setInterruptFlag(TXC);
        onTransmit(byte, this.baud);
      }, this.cyclesPerBit * BITS_PER_FRAME);
    };
  }

  get baud(): number {
    return this.clockHz / this.cyclesPerBit;
  }

  get isTransmitting(): boolean {
    return !(this.cpu.readData(UCSRA) & UDRE.flagMask);
  }

  /** Takes a byte whose stop bit has just arrived. */
  receive(byte: number): void {
    if (!(this.cpu.readData(UCSRB) & RXEN)) return;
    this.received = byte;
    this.cpu.setInterruptFlag(RXC);
  }

  private get cyclesPerBit(): number {
    const divisor = (this.cpu.readData(UBRRH) << 8) + this.cpu.readData(UBRRL) + 1;
    return divisor * (this.cpu.readData(UCSRA) & U2X ? 8 : 16);
  }
}
