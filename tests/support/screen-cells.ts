import type { Terminal } from '@xterm/headless';
import { colourOf256, type Colour } from '../../src/terminal/colour.js';

const DEFAULTS = { fg: 0xd0d0d0, bg: 0x1c1c1c };

export interface ScreenCell {
  readonly x: number;
  readonly y: number;
  readonly text: string;
  readonly fg: Colour;
  readonly bg: Colour;
  readonly bold: boolean;
}

/** What a terminal emulator shows, row by row, with every colour as 0xRRGGBB. */
export function screenCells(emulator: Terminal): ScreenCell[] {
  const { active } = emulator.buffer;
  const cells: ScreenCell[] = [];
  for (let y = 0; y < emulator.rows; y++) {
    const line = active.getLine(active.baseY + y);
    for (let x = 0; x < emulator.cols; x++) {
      const cell = line?.getCell(x);
      if (!cell) continue;
      const ink = cell.isFgPalette() ? colourOf256(cell.getFgColor()) : cell.getFgColor();
      const paper = cell.isBgPalette() ? colourOf256(cell.getBgColor()) : cell.getBgColor();
      const fg = cell.isFgDefault() ? DEFAULTS.fg : ink;
      const bg = cell.isBgDefault() ? DEFAULTS.bg : paper;
      const colours = cell.isInverse() ? { fg: bg, bg: fg } : { fg, bg };
      cells.push({ x, y, text: cell.getChars(), bold: Boolean(cell.isBold()), ...colours });
    }
  }
  return cells;
}
