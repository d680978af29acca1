import type { Rect } from '../grid.js';
import { widthOf } from '../text.js';
import type { Canvas } from './canvas.js';
import { GOLD, INK, SAND } from './palette.js';

export interface Stepper {
  readonly label: string;
  readonly value: string;
  readonly step: (by: number) => void;
  /** Left and Right act on it. */
  readonly focused?: boolean;
}

const GAP = 3;
/** A click on so many columns at the left steps back, and on the rest forwards. */
const BACK_WIDTH = 3;

const parts = ({ label, value }: Stepper) => [label && `${label} `, ` ◄ ${value} ► `] as const;

export function steppersWidth(steppers: readonly Stepper[]): number {
  return steppers.reduce((sum, stepper) => sum + widthOf(parts(stepper).join('')) + GAP, -GAP);
}

/** A row of values that a click steps through, from the top left of the area. */
export function drawSteppers(
  canvas: Canvas,
  area: Rect,
  steppers: readonly Stepper[],
  labelColour = INK,
): void {
  const { y } = area;
  let left = area.x;
  for (const stepper of steppers) {
    const [label, value] = parts(stepper);
    const style = { fg: INK, bg: SAND, bold: true };
    const x = canvas.grid.text(left, y, label, { fg: labelColour });
    const end = canvas.grid.text(
      x,
      y,
      value,
      stepper.focused && canvas.hasCursor ? canvas.standout({ ...style, bg: GOLD }) : style,
    );
    canvas.onClick({ x, y, width: end - x, height: 1 }, (at) =>
      stepper.step(at < x + BACK_WIDTH ? -1 : 1),
    );
    left = end + GAP;
  }
}
