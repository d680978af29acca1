import { capitalised } from '../../../records/wording.js';
import type { Rect } from '../../../terminal/grid.js';
import { centred, rowOf, type Canvas } from '../../../terminal/widgets/canvas.js';
import { GOLD, INK, SAND } from '../../../terminal/widgets/palette.js';
import type { DuelChoices } from '../choices.js';
import { COMPUTER } from '../seating.js';

type Stepped = 'pairs' | 'computer';
export type Setting = Stepped | 'theme';

interface Spot {
  readonly x: number;
  readonly y: number;
}

interface Stepper {
  readonly label: string;
  readonly value: string;
  readonly focused: boolean;
  readonly step: (by: number) => void;
}

/** The steppers, and the themes, with a row between. */
export const SETTING_ROWS = 3;
const MOST_THEMES_WIDTH = 90;
const LABEL_WIDTH = 11;
const CONTROL_WIDTH = 5;
const VALUE_WIDTH = 8;
const STEPPER_WIDTH = LABEL_WIDTH + 2 * CONTROL_WIDTH + VALUE_WIDTH + 3;

/** A setting's name, marked while the keys change it. Returns the column after it. */
function drawLabel(canvas: Canvas, { x, y }: Spot, label: string, focused: boolean): number {
  const style = focused ? canvas.standout({ fg: INK, bg: GOLD }) : { fg: canvas.palette.text };
  return canvas.grid.text(x, y, `${focused ? '►' : ' '} ${label} `, { ...style, bold: true });
}

/** A value between a minus and a plus. */
function drawStepper(canvas: Canvas, { x, y }: Spot, stepper: Stepper): void {
  const { grid, palette } = canvas;
  const { label, value, focused, step } = stepper;
  drawLabel(canvas, { x: x + LABEL_WIDTH - label.length - 3, y }, label, focused);
  const middle = { x: x + LABEL_WIDTH + CONTROL_WIDTH, width: VALUE_WIDTH };
  grid.centre(y, value, { fg: palette.text, bold: true }, middle);
  for (const [left, mark, by] of [
    [middle.x - CONTROL_WIDTH, '-', -1],
    [middle.x + VALUE_WIDTH, '+', 1],
  ] as const) {
    grid.text(left, y, `  ${mark}  `, canvas.standout({ fg: INK, bg: SAND, bold: true }));
    canvas.onClick({ x: left, y, width: CONTROL_WIDTH, height: 1 }, () => step(by));
  }
}

/** The computer's skill is asked for only when it plays. */
export function steppedSettings({ chosen }: DuelChoices): Stepped[] {
  return chosen.includes(COMPUTER) ? ['pairs', 'computer'] : ['pairs'];
}

/** In the bottom rows of the area. */
export function drawSettings(
  canvas: Canvas,
  area: Rect,
  choices: DuelChoices,
  focus: string,
  step: (setting: Stepped, by: number) => void,
): void {
  const values = { pairs: String(choices.pairs), computer: capitalised(choices.skill) };
  const settings = steppedSettings(choices);
  const size = { width: settings.length * STEPPER_WIDTH, height: 1 };
  const { x, y } = centred(rowOf(area, area.height - SETTING_ROWS), size);
  settings.forEach((setting, index) =>
    drawStepper(
      canvas,
      { x: x + index * STEPPER_WIDTH, y },
      {
        label: capitalised(setting),
        value: values[setting],
        focused: focus === setting,
        step: (by) => step(setting, by),
      },
    ),
  );
  const width = Math.min(area.width, MOST_THEMES_WIDTH);
  const row = centred(rowOf(area, area.height - 1), { width, height: 1 });
  const end = drawLabel(canvas, row, 'Theme', focus === 'theme');
  choices.themes.draw(canvas, { ...row, x: end, width: row.x + row.width - end });
}
