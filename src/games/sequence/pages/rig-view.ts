import { SYMBOL_GLYPHS } from '../../../hardware/lcd/glyphs.js';
import type { Output } from '../../../circuit/rig/rig-circuit.js';
import type { Colour } from '../../../terminal/colour.js';
import type { Rect } from '../../../terminal/grid.js';
import { wrap } from '../../../terminal/text.js';
import { centred, rowOf, stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import {
  drawLcd,
  largestLcdScale,
  lcdSize,
  type LcdPicture,
} from '../../../terminal/widgets/lcd.js';
import { GOLD, INK, SAND } from '../../../terminal/widgets/palette.js';
import { drawTitle, TITLE_ROWS } from '../../../terminal/widgets/sprites.js';
import { padColour } from './pads.js';

/** What is drawn beside the pads. */
export interface RigView {
  readonly lcd: LcdPicture;
  /** The port, the firmware and the LCD. */
  readonly board: string;
  /** A simulated rig's LEDs and sounder, and which of them are on. */
  readonly outputs: readonly { readonly name: Output; readonly on: boolean }[];
  readonly banner?: string;
  readonly bannerColour?: Colour;
}

const BANNER_WIDTH = 35;

function drawOutputs(canvas: Canvas, row: Rect, outputs: RigView['outputs']): void {
  const labels = outputs.map(({ name, on }) => {
    if (name === 'sounder') return { on, colour: GOLD, text: on ? ' BEEP ' : ' ---- ' };
    return {
      on,
      colour: padColour(name),
      text: on ? `(${SYMBOL_GLYPHS[name]})` : ` ${SYMBOL_GLYPHS[name]} `,
    };
  });
  let { x } = centred(row, {
    width: labels.reduce((sum, { text }) => sum + text.length + 1, -1),
    height: 1,
  });
  for (const { on, colour, text } of labels) {
    const style = on
      ? canvas.standout({ fg: INK, bg: colour, bold: true })
      : { fg: SAND, bg: canvas.palette.shadow };
    x = canvas.grid.text(x, row.y, text, style) + 1;
  }
}

/** The LCD, always as text and where there is room also dot by dot, with what else fits round it. */
export function drawRigView(canvas: Canvas, area: Rect, view: RigView): void {
  const { grid } = canvas;
  const text = lcdSize(1);
  const outputRows = Math.min(1, view.outputs.length);
  const bannerRows = area.width >= BANNER_WIDTH && area.height >= 14 ? TITLE_ROWS : 0;
  const board = wrap(view.board, area.width).slice(
    0,
    Math.max(0, Math.min(3, area.height - text.height - outputRows - bannerRows - 2)),
  );
  const scale = largestLcdScale({
    ...area,
    height: area.height - bannerRows - text.height - outputRows - board.length,
  });
  const dotRows = scale === 1 ? 0 : lcdSize(scale).height;
  const [banner, lcd, about] = stacked(area, [
    bannerRows,
    dotRows + text.height + outputRows,
    board.length,
  ]);

  if (bannerRows > 0 && view.banner)
    drawTitle(canvas, banner, view.banner, 1, view.bannerColour ? [view.bannerColour] : undefined);
  if (scale !== 1) drawLcd(grid, centred(lcd, lcdSize(scale)).x, lcd.y, view.lcd, scale);
  // Dots cannot be selected, searched or read aloud.
  drawLcd(grid, centred(lcd, text).x, lcd.y + dotRows, view.lcd, 1);
  drawOutputs(canvas, rowOf(lcd, dotRows + text.height), view.outputs);
  board.forEach((line, row) => grid.centre(about.y + row, line, { fg: SAND }, about));
}
