import type { Board } from 'johnny-five';
import {
  END_SYSEX,
  I2C_READ_CONTINUOUSLY,
  REPORT_ANALOG,
  REPORT_DIGITAL,
  SET_PIN_MODE,
  sysex,
  SYSEX,
  SYSTEM_RESET,
} from '../../hardware/firmata.js';
import { bitOf, FIRST_ANALOG_PIN, I2C_PINS, portOf } from '../../hardware/pins.js';
import { stopEverything } from '../handshake.js';
import type { Transport } from '../transport.js';

/** The shortest interval that every firmware takes. */
const SAMPLING_MS = 10;
/** Firmware 2.3 takes a delay of 0 for 16 ms, in which its serial buffer overflows. */
const REGISTER_READ_DELAY_US = 1;

/** What the firmware has been set to do. It is kept, so that it can be checked and set again. */
export class SetUp {
  readonly modes = new Map<number, number>();
  readonly reportedPorts = new Set<number>();
  readonly analogChannels = new Set<number>();
  readonly i2cReads: { readonly address: number; readonly register: number }[] = [];
  /** Our own image of each port. firmata-io mixes readings into its own, which turns pull-ups off. */
  private readonly levels = new Map<number, number>();
  private readonly duties = new Map<number, number>();
  private usesI2c = false;

  constructor(
    private readonly board: Board,
    private readonly transport: Transport,
  ) {}

  /** The pin starts low. */
  setMode(pin: number, mode: 'INPUT' | 'OUTPUT' | 'PWM' | 'PULLUP'): void {
    const number = this.board.io.MODES[mode];
    this.modes.set(pin, number);
    this.levels.set(portOf(pin), (this.levels.get(portOf(pin)) ?? 0) & ~bitOf(pin));
    this.board.pinMode(pin, number);
  }

  pullUp(pins: readonly number[]): void {
    const { pins: known, MODES } = this.board.io;
    for (const pin of pins)
      this.setMode(pin, known[pin]?.supportedModes.includes(MODES.PULLUP) ? 'PULLUP' : 'INPUT');
    this.write(pins.map((pin) => [pin, true]));
  }

  /** Sends one message for each port that changes. */
  write(changes: readonly (readonly [pin: number, high: boolean])[]): void {
    const before = new Map(this.levels);
    for (const [pin, high] of changes) {
      const levels = this.levels.get(portOf(pin)) ?? 0;
      this.levels.set(portOf(pin), high ? levels | bitOf(pin) : levels & ~bitOf(pin));
    }
    for (const [port, levels] of this.levels) if (levels !== before.get(port)) this.sendPort(port);
  }

  setDuty(pin: number, duty: number): void {
    this.duties.set(pin, duty);
    this.board.analogWrite(pin, duty);
  }

  /** The pins of a port that a report can show as high. */
  inputsOf(port: number): number {
    const { INPUT, PULLUP } = this.board.io.MODES;
    const inputs = [...this.modes].filter(
      ([pin, mode]) => portOf(pin) === port && (mode === INPUT || mode === PULLUP),
    );
    return inputs.reduce((mask, [pin]) => mask | bitOf(pin), 0);
  }

  watchPin(pin: number, report: (high: boolean) => void): void {
    this.reportedPorts.add(portOf(pin));
    this.board.digitalRead(pin, (level) => report(level === 1));
  }

  watchAnalog(pin: number, report: (reading: number) => void): void {
    const { io } = this.board;
    // firmata-io never sends this mode, and the pin may have had another.
    if (this.modes.delete(pin))
      this.transport.write(Uint8Array.of(SET_PIN_MODE, pin, io.MODES.ANALOG));
    this.analogChannels.add(pin - FIRST_ANALOG_PIN);
    io.setSamplingInterval(SAMPLING_MS);
    this.board.analogRead(pin - FIRST_ANALOG_PIN, report);
  }

  watchI2c(address: number, register: number, report: (byte: number) => void): void {
    this.i2cReads.push({ address, register });
    this.board.io.setSamplingInterval(SAMPLING_MS);
    this.board.i2cRead(address, register, 1, ([byte = 0]) => report(byte));
  }

  startI2c(): void {
    if (!this.usesI2c) this.freeI2cBus();
    this.usesI2c = true;
    this.board.i2cConfig(REGISTER_READ_DELAY_US);
  }

  /** Sends again what cannot be asked after, and does no harm when it is as it should be. */
  refresh(): void {
    const { board, transport } = this;
    for (const port of this.levels.keys()) this.sendPort(port);
    for (const [pin, duty] of this.duties) board.analogWrite(pin, duty);
    if (this.analogChannels.size + this.i2cReads.length > 0)
      board.io.setSamplingInterval(SAMPLING_MS);
    for (const channel of this.analogChannels)
      transport.write(Uint8Array.of(REPORT_ANALOG | channel, 1));
    // Last, or a report would show the pins that have no pull-up yet.
    for (const port of this.reportedPorts) transport.write(Uint8Array.of(REPORT_DIGITAL | port, 1));
  }

  /** Sets it all up afresh. That also makes the board report each port, as 2.3 does no other way. */
  restore(): void {
    const { board, transport } = this;
    if (this.usesI2c) stopEverything(transport);
    else transport.write(Uint8Array.of(END_SYSEX, SYSTEM_RESET));
    for (const [pin, mode] of this.modes) board.pinMode(pin, mode);
    if (this.usesI2c) this.startI2c();
    for (const { address, register } of this.i2cReads) {
      transport.write(sysex(SYSEX.I2C_REQUEST, address, I2C_READ_CONTINUOUSLY, register, 0, 1, 0));
    }
    this.refresh();
  }

  private sendPort(port: number): void {
    const { io } = this.board;
    io.ports[port] = this.levels.get(port) ?? 0;
    io.writeDigitalPort(port);
  }

  /** A chip that was cut off in mid-byte holds SDA low, until nine clocks and a stop free it. */
  private freeI2cBus(): void {
    const { MODES, pins } = this.board.io;
    const { sda, scl } = I2C_PINS;
    if (!pins[scl]?.supportedModes.includes(MODES.I2C)) return;
    // A line is pulled low or let go, and never driven high.
    for (const pin of [...Array<number>(9).fill(scl), sda]) {
      this.board.pinMode(pin, MODES.OUTPUT).pinMode(pin, MODES.INPUT);
    }
  }
}
