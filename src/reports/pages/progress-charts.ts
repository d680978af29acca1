import { t } from '../../language/language.js';
import { meansBy, type Measure, type Period, type Series } from '../../records/progress.js';
import { clockText, tenthsText } from '../../records/wording.js';
import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { barsIn, drawChart, labelRange, type ChartStyle } from '../../terminal/widgets/chart.js';
import { FAINT_INK } from '../../terminal/widgets/palette.js';

interface Chart extends ChartStyle {
  readonly heading: string;
  readonly measure: Measure;
}

function chartsOf({ rows: [{ result }] }: Series): Chart[] {
  if ('longest' in result)
    return [{ heading: t.progress.span, measure: 'longest', text: tenthsText }];
  const par = {
    label: `${t.match.par.toLowerCase()} ${Math.round(result.par)}`,
    value: result.par,
  };
  return [
    { heading: t.progress.forgotten, measure: 'forgotten', text: tenthsText, best: Math.min },
    { heading: t.progress.turns, measure: 'turns', text: tenthsText, best: Math.min, line: par },
    { heading: t.time, measure: 'durationMs', text: clockText, best: Math.min },
  ];
}

/** A task's charts side by side, each with the mean of the last periods that fit, and their dates. */
export function drawProgressCharts(
  canvas: Canvas,
  area: Rect,
  series: Series,
  period: Period,
): void {
  const { grid, palette } = canvas;
  const charts = chartsOf(series);
  const width = Math.floor(area.width / charts.length);
  const pointsOf = (measure: Measure) => meansBy(period, series, measure).slice(-barsIn(width));
  charts.forEach((chart, index) => {
    const rect = { x: area.x + index * width, y: area.y + 1, width, height: area.height - 2 };
    grid.text(rect.x + 6, area.y, chart.heading, { fg: palette.deep, bold: true });
    drawChart(canvas, rect, pointsOf(chart.measure), chart);
  });
  const better = charts.length > 1 ? t.progress.lower : t.progress.higher;
  const caption = `${t.progress[`${period}Bars`]}, ${labelRange(pointsOf('turns'))}. ${better}`;
  grid.centre(area.y + area.height - 1, caption, { fg: FAINT_INK }, area);
}
