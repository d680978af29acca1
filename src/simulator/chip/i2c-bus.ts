import { AVRTWI, twiConfig, type CPU } from 'avr8js';

export interface I2cDevice {
  /** Returns whether the device answers to this address. */
  select(address: number): boolean;
  write(byte: number): void;
  read(): number;
}

export interface I2cWiring {
  device: I2cDevice | null;
  /** With a line shorted to ground, no transfer ever starts. */
  fault: 'open' | 'short' | null;
  onUnanswered?(address: number): void;
}

/** Eight bits and the acknowledge. */
const CLOCKS_PER_BYTE = 9;

/** Joins the chip's TWI to what is on the bus. avr8js would finish each byte at once. */
export function attachI2cBus(cpu: CPU, clockHz: number, wiring: I2cWiring): void {
  const twi = new AVRTWI(cpu, twiConfig, clockHz);
  const after = (clocks: number, action: () => void) =>
    void cpu.addClockEvent(action, (clocks * clockHz) / twi.sclFrequency);
  const device = () => (wiring.fault ? null : wiring.device);
  twi.eventHandler = {
    start: () => {
      if (wiring.fault !== 'short') after(1, () => twi.completeStart());
    },
    stop: () => after(1, () => twi.completeStop()),
    connectToSlave: (address) =>
      after(CLOCKS_PER_BYTE, () => {
        const answered = device()?.select(address) ?? false;
        if (!answered) wiring.onUnanswered?.(address);
        twi.completeConnect(answered);
      }),
    writeByte: (byte) =>
      after(CLOCKS_PER_BYTE, () => {
        device()?.write(byte);
        twi.completeWrite(device() !== null);
      }),
    readByte: () => after(CLOCKS_PER_BYTE, () => twi.completeRead(device()?.read() ?? 0xff)),
  };
}
