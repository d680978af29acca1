import type { Frame } from '../../hardware/lcd/frame.js';
import type { Scene } from '../../records/recording.js';
import type { Rect } from '../../terminal/grid.js';
import { centred, stacked, type Canvas } from '../../terminal/widgets/canvas.js';
import { drawLcd, largestLcdScale, lcdSize, type LcdScale } from '../../terminal/widgets/lcd.js';
import type { ConsoleScreen } from './screens.js';

/** The LCD of a game that is played back. */
export function lcdScene<View>(screenOf: (view: View) => ConsoleScreen): Scene<View> {
  return (canvas, area, view) => drawFrame(canvas, area, screenOf(view).frame);
}

function drawFrame({ grid }: Canvas, area: Rect, frame: Frame): void {
  const largest = largestLcdScale({ ...area, height: area.height - lcdSize(1).height });
  const [dots, text] = stacked(area, [lcdSize(largest).height, lcdSize(1).height]);
  const draw = (room: Rect, scale: LcdScale) => {
    const { x, y } = centred(room, lcdSize(scale));
    drawLcd(grid, x, y, frame, scale);
  };
  draw(dots, largest);
  // Dots cannot be selected or read aloud, so the text stands below them.
  draw(text, 1);
}
