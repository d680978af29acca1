import type { Rect } from '../../terminal/grid.js';
import { centred, stacked, type Canvas } from '../../terminal/widgets/canvas.js';
import { drawLcd, largestLcdScale, lcdSize, type LcdScale } from '../../terminal/widgets/lcd.js';
import type { ArrowsView } from './rules/rules.js';
import { gameFrame } from './screens.js';

/** The LCD of a game that is played back. */
export function drawArrows({ grid }: Canvas, area: Rect, view: ArrowsView): void {
  const largest = largestLcdScale({ ...area, height: area.height - lcdSize(1).height });
  const [dots, text] = stacked(area, [lcdSize(largest).height, lcdSize(1).height]);
  const draw = (room: Rect, scale: LcdScale) => {
    const { x, y } = centred(room, lcdSize(scale));
    drawLcd(grid, x, y, gameFrame(view), scale);
  };
  draw(dots, largest);
  // Dots cannot be selected or read aloud, so the text stands below them.
  draw(text, 1);
}
