import { cycled } from '../../engine/cycled.js';
import type { Rect } from '../grid.js';
import { widthOf } from '../text.js';
import { centred, grown, inPixels, type Canvas } from './canvas.js';
import { CONFIRM_KEYS, directionOf, shortcut, type Shortcut } from './page.js';
import { DEEP_GREEN, INK, SAND, WHITE } from './palette.js';

export interface Button {
  readonly label: string;
  readonly run: () => void;
}

export const BUTTON_ROWS = 3;
const GAP = 2;

/** A row of buttons, centred in the top rows of the area. */
export function drawButtons(
  canvas: Canvas,
  area: Rect,
  buttons: readonly Button[],
  selected: number,
): void {
  const widthOfButton = ({ label }: Button) => widthOf(label) + 8;
  const width = buttons.reduce((sum, button) => sum + widthOfButton(button) + GAP, -GAP);
  let { x } = centred(area, { width, height: BUTTON_ROWS });
  buttons.forEach((button, index) => {
    const rect = { x, y: area.y, width: widthOfButton(button), height: BUTTON_ROWS };
    const chosen = index === selected;
    if (canvas.coloured)
      canvas.fillPixels(grown(inPixels(rect), 0, -1), chosen ? DEEP_GREEN : SAND);
    else canvas.grid.frame(rect, {}, chosen ? 'double' : 'light');
    const label = chosen ? `► ${button.label} ◄` : button.label;
    canvas.grid.centre(rect.y + 1, label, { fg: chosen ? WHITE : INK, bold: true }, rect);
    canvas.onClick(rect, () => button.run());
    x += rect.width + GAP;
  });
}

/** Buttons that also follow the keyboard. */
export class ButtonRow {
  selected = 0;

  constructor(private readonly buttons: readonly Button[]) {}

  draw(canvas: Canvas, area: Rect): void {
    drawButtons(canvas, area, this.buttons, this.selected);
  }

  shortcuts(): Shortcut[] {
    const { buttons } = this;
    const button = buttons[this.selected];
    const confirm = shortcut(CONFIRM_KEYS, ['Enter', button?.label ?? ''], () => button?.run());
    if (buttons.length === 1) return [confirm];
    const move = shortcut(['right', 'left', 'tab', 'backtab'], ['←→', 'Choose'], (key) => {
      this.selected = cycled(this.selected, directionOf(key), buttons.length);
    });
    return [move, confirm];
  }
}
