import { EventEmitter } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import * as HD from '../../hardware/hd44780.js';
import { COLUMNS, ROWS } from '../../hardware/lcd/frame.js';
import { encodeCell } from '../../hardware/lcd/glyphs.js';
import type { Connection } from '../connection.js';
import { MODE_INSTRUCTIONS } from './controller.js';
import { cellAddress, GLYPH_BYTES, type Display } from './display.js';

/** One LCD byte a step, so that an echo never queues behind much. A round takes under 2 s. */
const STEP_MS = 17;
const STEPS_BETWEEN_CHECKS = 20;
/** A symbol and its counter. */
const MOST_FRESH_CELLS = 3;
const RETRY_MS = 250;

/**
 * Puts the nibbles in step without reading, and without the flicker of the datasheet's reset.
 * To an LCD that is in step, these are two cursor moves. One that is a nibble out hears 0x38
 * (8-bit mode), and any in 8-bit mode takes the last nibble for "4-bit mode".
 */
export const REALIGN = [0x83, 0x82];

/**
 * Mends a garbled LCD. It slowly writes everything again, which cannot be seen when all is well.
 * An LCD that can be read is also checked, so that it is mended at once and the game can be told.
 */
export class Healer extends EventEmitter<{ garbled: []; healed: [] }> {
  private garbled = false;

  constructor(
    private readonly connection: Connection,
    private readonly display: Display,
    private readonly readable: boolean,
  ) {
    super();
  }

  /** Runs for as long as the connection is open. */
  async run(): Promise<void> {
    for (const task of this.tasks()) {
      await delay(STEP_MS);
      if (this.display.isDrawing) await this.connection.sync();
      if (!this.connection.isOpen) return;
      await task();
      this.display.bus.flush();
    }
  }

  /** Resolves when the board has answered, and any fault of the LCD has been emitted. */
  async check(): Promise<void> {
    if (!this.readable || this.garbled) return this.connection.sync();
    if (!(await this.display.isMarked())) void this.mend();
  }

  private async mend(): Promise<void> {
    const { connection, display } = this;
    if (this.garbled || !connection.isOpen) return;
    this.garbled = true;
    this.emit('garbled');
    while (connection.isOpen) {
      await display.restart();
      if (await display.isMarked()) {
        this.garbled = false;
        return void this.emit('healed');
      }
      await delay(RETRY_MS);
    }
  }

  private *tasks(): Generator<() => unknown> {
    const { display } = this;
    const { lcd, freshCells } = display;
    const instructions = (codes: readonly number[]) => codes.map((code) => () => lcd.command(code));
    const rewriteCell = (cell: number) => () =>
      lcd.writeAt(cellAddress(cell), [encodeCell(display.sent.rows.join('').charAt(cell))]);
    const rewrites = [
      ...Array.from({ length: ROWS * COLUMNS }, (_, cell) => rewriteCell(cell)),
      ...GLYPH_BYTES.map((dots, line) => () => lcd.writeAt(HD.SET_CGRAM_ADDRESS + line, [dots])),
    ];
    const checkOrRealign = this.readable
      ? () => this.check()
      : () => REALIGN.forEach((code) => lcd.command(code));
    for (;;) {
      for (const [index, rewrite] of rewrites.entries()) {
        // A symbol that the line has spoilt cannot wait for its turn.
        if (freshCells.size > 0) {
          const cells = [...freshCells].slice(-MOST_FRESH_CELLS);
          freshCells.clear();
          yield* [checkOrRealign, ...cells.map(rewriteCell)];
        }
        if (index % STEPS_BETWEEN_CHECKS === 0)
          yield* [checkOrRealign, ...instructions(MODE_INSTRUCTIONS)];
        // Only this undoes a shifted display. Like the others it follows a check, since to an LCD
        // that is out of step an instruction may hide the fault and leave its garbage.
        if (index === 0) yield* [...instructions([HD.RETURN_HOME]), () => display.bus.refresh?.()];
        yield rewrite;
      }
    }
  }
}
