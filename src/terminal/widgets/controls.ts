import { cycled } from '../../engine/cycled.js';
import type { Rect } from '../grid.js';
import { widthOf } from '../text.js';
import { centred, grown, inPixels, type Canvas } from './canvas.js';
import { CONFIRM_KEYS, directionOf, shortcut, type Shortcut } from './page.js';
import { DEEP_GREEN, INK, SAND, WHITE } from './palette.js';

export interface Control {
  readonly label: string;
  readonly run: () => void;
}

export const CONTROL_ROWS = 3;
const GAP = 2;

/** A row of controls, centred in the top rows of the area. */
export function drawControls(
  canvas: Canvas,
  area: Rect,
  controls: readonly Control[],
  selected: number,
): void {
  const widthOfControl = ({ label }: Control) => widthOf(label) + 8;
  const width = controls.reduce((sum, control) => sum + widthOfControl(control) + GAP, -GAP);
  let { x } = centred(area, { width, height: CONTROL_ROWS });
  controls.forEach((control, index) => {
    const rect = { x, y: area.y, width: widthOfControl(control), height: CONTROL_ROWS };
    const chosen = index === selected;
    if (canvas.coloured)
      canvas.fillPixels(grown(inPixels(rect), 0, -1), chosen ? DEEP_GREEN : SAND);
    else canvas.grid.frame(rect, {}, chosen ? 'double' : 'light');
    const label = chosen ? `► ${control.label} ◄` : control.label;
    canvas.grid.centre(rect.y + 1, label, { fg: chosen ? WHITE : INK, bold: true }, rect);
    canvas.onChoose(rect, () => control.run());
    x += rect.width + GAP;
  });
}

/** Controls that also follow the keyboard. */
export class ControlRow {
  selected = 0;

  constructor(private readonly controls: readonly Control[]) {}

  draw(canvas: Canvas, area: Rect): void {
    drawControls(canvas, area, this.controls, this.selected);
  }

  /** A page that needs Left and Right for something else gives other `keys`, and their hint. */
  shortcuts(keys = ['right', 'left'], hint = '←→'): Shortcut[] {
    const { controls } = this;
    const control = controls[this.selected];
    const confirm = shortcut(CONFIRM_KEYS, ['Enter', control?.label ?? ''], () => control?.run());
    if (controls.length === 1) return [confirm];
    const move = shortcut([...keys, 'tab', 'backtab'], [hint, 'Choose'], (key) => {
      this.selected = cycled(this.selected, directionOf(key), controls.length);
    });
    return [move, confirm];
  }
}
