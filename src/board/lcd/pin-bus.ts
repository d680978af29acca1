import type { Board } from 'johnny-five';
import type { LcdOnPins } from '../../hardware/parts/lcd-pins.js';
import type { LcdBus } from './bus.js';

/** Firmata's port 0 is D0 to D7. */
const DATA_PORT = 0;

/** The parallel LCD. The four data pins go out in one port message, and only when they change. */
export class PinBus implements LcdBus {
  private nibble: number | null = null;
  private isData: boolean | null = null;

  constructor(
    private readonly board: Board,
    private readonly pins: LcdOnPins,
  ) {}

  prepare(): void {
    const { pins } = this;
    const { MODES } = this.board.io;
    // As an input, it leaves the shield's own pull-up to light the LCD.
    if (pins.backlightPin !== undefined) this.board.pinMode(pins.backlightPin, MODES.INPUT);
    for (const pin of [pins.rs, pins.e, ...pins.data]) this.board.pinMode(pin, MODES.OUTPUT);
    this.nibble = this.isData = null;
  }

  writeNibble(isData: boolean, nibble: number): void {
    const { pins } = this;
    const { io } = this.board;
    if (isData !== this.isData) io.digitalWrite(pins.rs, Number(isData));
    if (nibble !== this.nibble) {
      pins.data.forEach((pin, bit) => io.digitalWrite(pin, (nibble >> bit) & 1, true));
      io.writeDigitalPort(DATA_PORT);
    }
    this.isData = isData;
    this.nibble = nibble;
    io.digitalWrite(pins.e, 1);
    io.digitalWrite(pins.e, 0);
  }

  flush(): void {
    // Nothing is held back.
  }
}
