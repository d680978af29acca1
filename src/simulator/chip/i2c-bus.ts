import { AVRTWI, twiConfig, type CPU } from 'avr8js';

export interface I2cDevice {
  /** Returns whether the device answers to this address. */
  select(address: number): boolean;
  write(byte: number): void;
  read(): number;
}

export interface I2cWiring {
  device: I2cDevice | null;
  /** A line is shorted to ground, so no transfer ever starts. */
  heldLow: boolean;
}

/** Eight bits and the acknowledge. */
const CLOCKS_PER_BYTE = 9;

/** Joins the chip's TWI to what is on the bus. avr8js would finish each byte at once. */
export function attachI2cBus(cpu: CPU, clockHz: number, wiring: I2cWiring): void {
  const twi = new AVRTWI(cpu, twiConfig, clockHz);
  const after = (clocks: number, action: () => void) =>
    void cpu.addClockEvent(action, (clocks * clockHz) / twi.sclFrequency);
  twi.eventHandler = {
    start: () => {
      if (!wiring.heldLow) after(1, () => twi.completeStart());
    },
    stop: () => after(1, () => twi.completeStop()),
    connectToSlave: (address) =>
      after(CLOCKS_PER_BYTE, () => twi.completeConnect(wiring.device?.select(address) ?? false)),
    writeByte: (byte) =>
      after(CLOCKS_PER_BYTE, () => {
        wiring.device?.write(byte);
        twi.completeWrite(wiring.device !== null);
      }),
    readByte: () => after(CLOCKS_PER_BYTE, () => twi.completeRead(wiring.device?.read() ?? 0xff)),
  };
}
