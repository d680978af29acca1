import { BLANK_FRAME, type Frame } from '../../../hardware/lcd/frame.js';
import { lcdSvg } from '../../../hardware/lcd/picture.js';
import { plainCells, type Cells } from '../../lcd/cells.js';
import type { LcdView } from '../../lcd/lcd-view.js';

/** A game's LCD, as it was last seen: on the simulator, read back, or as it was sent. */
export class GameLcd implements LcdView {
  confirm?: () => Promise<void>;
  private frame = BLANK_FRAME;

  constructor(private readonly onFrame: (frame: Frame) => void) {}

  readonly see = (frame: Frame): void => this.onFrame((this.frame = frame));

  get rows(): Frame['rows'] {
    return this.frame.rows;
  }

  cells(): Cells {
    return plainCells(this.rows);
  }

  svg(): string {
    return lcdSvg(this.frame);
  }
}
