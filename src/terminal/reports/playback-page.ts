import type { OpenedGame } from '../../app/history.js';
import { Playhead } from '../../app/playhead.js';
import type { Profile } from '../../app/profiles.js';
import type { Recording } from '../../app/recording.js';
import { clockText } from '../../app/wording.js';
import { gameFrame } from '../../lcd/screens.js';
import { drawLcd, largestLcdScale, lcdSize } from '../arrows/lcd-panel.js';
import { drawCouples } from '../couples/scene.js';
import type { Rect } from '../grid.js';
import { drawMatch } from '../match/scene.js';
import { drawBar } from '../widgets/bar.js';
import { centred, grown, rowOf, stacked, type Canvas } from '../widgets/canvas.js';
import { backShortcut, shortcut, type Page, type Shortcut } from '../widgets/page.js';
import { paletteOf, type Palette } from '../widgets/palette.js';

export interface PlaybackOptions {
  readonly speed?: number;
  readonly fromMs?: number;
  readonly back: () => void;
}

const TICK_MS = 250;
const SHORTEST_FRAME_MS = 16;
const STATUS_WIDTH = 50;

/** Returns when the game next changes by itself. */
function drawMoment(canvas: Canvas, area: Rect, recording: Recording, time: number): number | null {
  const watching = { cursor: null };
  if (recording.game === 'match') {
    const { view, deadline } = recording.at(time);
    drawMatch(canvas, area, view, watching);
    return deadline;
  }
  if (recording.game === 'couples') {
    const { view, deadline } = recording.at(time);
    drawCouples(canvas, area, view, watching);
    return deadline;
  }
  const { view, deadline } = recording.at(time);
  const largest = largestLcdScale({ ...area, height: area.height - lcdSize(1).height });
  const [dots, text] = stacked(area, [lcdSize(largest).height, lcdSize(1).height]);
  // Dots cannot be selected or read aloud, so the text stands below them.
  for (const [room, scale] of [
    [dots, largest],
    [text, 1],
  ] as const) {
    const { x, y } = centred(room, lcdSize(scale));
    drawLcd(canvas.grid, x, y, gameFrame(view), scale);
  }
  return deadline;
}

/** Plays back a game of any of the three, on the board that it was played on. */
export class PlaybackPage implements Page {
  readonly palette: Palette;
  private readonly recording: Recording;
  private readonly playhead: Playhead;

  constructor(
    { summary, recording }: OpenedGame,
    profiles: readonly Profile[],
    private readonly options: PlaybackOptions,
  ) {
    this.palette = paletteOf(profiles.find(({ id }) => id === summary.profileId));
    this.recording = recording;
    const stops = recording.steps().map(({ atMs }) => atMs);
    this.playhead = new Playhead(stops, summary.durationMs, () => performance.now(), options.speed);
    this.playhead.seek(options.fromMs ?? 0);
  }

  onCovered(): void {
    this.playhead.pause();
  }

  shortcuts(): Shortcut[] {
    const { playhead } = this;
    return [
      shortcut([' ', 'p', 'enter'], ['Space', playhead.playing ? 'Pause' : 'Play '], () =>
        playhead.toggle(),
      ),
      shortcut(['left'], ['←', 'Step back'], () => playhead.stepBack()),
      shortcut(['right'], ['→', 'Step'], () => playhead.stepOn()),
      shortcut(['-', 'down'], ['-', 'Slower'], () => playhead.slower()),
      shortcut(['+', '=', 'up'], ['+', 'Faster'], () => playhead.faster()),
      { keys: ['home'], run: () => playhead.seek(0) },
      { keys: ['end'], run: () => playhead.seek(playhead.durationMs) },
      backShortcut(this.options.back, 'Close'),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { playhead } = this;
    // Asked first, so that a game that ends during this frame gets one more.
    const { playing, time, speed } = playhead;
    const deadline = drawMoment(canvas, { ...area, height: area.height - 1 }, this.recording, time);
    this.drawProgress(canvas, grown(rowOf(area, area.height - 1), -1, 0), time);
    if (!playing) return;
    const nextMove = this.recording.moveTimes.find((at) => at > time) ?? playhead.durationMs;
    const wait = (Math.min(nextMove, deadline ?? Infinity) - time) / speed;
    canvas.redrawIn(Math.max(SHORTEST_FRAME_MS, Math.min(TICK_MS, wait)));
  }

  private drawProgress(canvas: Canvas, row: Rect, time: number): void {
    const { playhead } = this;
    const { durationMs, speed, stops } = playhead;
    const moving = playhead.playing ? 'Playing' : 'Paused';
    const status = [
      `${time >= durationMs ? 'The end' : moving} ${speed}x`,
      `step ${stops.filter((at) => at <= time).length} of ${stops.length}`,
      `${clockText(time)} / ${clockText(durationMs)}`,
    ];
    canvas.grid.text(row.x, row.y, status.join(' · '), { fg: this.palette.text, bold: true });
    const bar = { ...row, x: row.x + STATUS_WIDTH, width: row.width - STATUS_WIDTH };
    drawBar(canvas, bar, time / Math.max(1, durationMs), this.palette.cursor);
    canvas.onClick(bar, (x) => playhead.seek(((x - bar.x) / (bar.width - 1)) * durationMs));
  }
}
