import { Failure } from '../engine/failure.js';
import { detectColourMode, type ColourMode } from './colour.js';
import { Grid, type Size } from './grid.js';
import { InputParser, type InputEvent } from './input.js';
import { paint } from './painter.js';
import { wrap } from './text.js';

/** The alternate screen, clicks (not motion), mouse reports in decimal, and marked pastes. */
const MODES = [1049, 1000, 1006, 2004];
const ENTER = MODES.map((mode) => `\x1b[?${mode}h`).join('');
const LEAVE = `\x1b[0m\x1b[?25h${MODES.toReversed()
  .map((mode) => `\x1b[?${mode}l`)
  .join('')}`;

export interface Screen {
  /** In a smaller window the screen is hidden, and the size that it needs is shown. */
  readonly minimum: Size;
  draw(grid: Grid): void;
  input(event: InputEvent): void;
  /** The player can no longer see the screen (too small a window, or Ctrl-Z), or can again. */
  onHidden?(hidden: boolean): void;
}

export function hasTerminal(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** Owns the terminal from construction to `close`, and restores it however the process ends. */
export class Terminal {
  readonly colourMode: ColourMode;
  private readonly parser = new InputParser((event) => this.dispatch(event));
  private screen: Screen | null = null;
  private shown: Grid | null = null;
  private active = false;
  private hidden = false;
  private drawQueued = false;
  private readonly listeners: [NodeJS.EventEmitter, string, (bytes: Buffer) => void][] = [
    [process.stdin, 'data', (bytes) => this.parser.write(bytes)],
    [process.stdin, 'error', () => process.emit('SIGHUP')],
    [process.stdout, 'resize', () => this.repaint()],
    [process, 'exit', () => this.leave()],
    [process, 'SIGTSTP', () => this.stopProcess()],
    [process, 'SIGCONT', () => this.enter()],
  ];

  constructor(colourMode?: ColourMode) {
    if (!hasTerminal()) {
      throw new Failure('This needs a terminal: run it with no pipe or redirection.');
    }
    this.colourMode = colourMode ?? detectColourMode();
    for (const [emitter, name, listener] of this.listeners) emitter.on(name, listener);
    this.enter();
  }

  show(screen: Screen): void {
    this.screen = screen;
    this.hidden = false;
    this.redraw();
  }

  /** Draws the screen again, once, when the current event has been handled. */
  redraw(): void {
    if (this.drawQueued) return;
    this.drawQueued = true;
    queueMicrotask(() => this.drawIfQueued());
  }

  close(): void {
    this.leave();
    this.screen = null;
    for (const [emitter, name, listener] of this.listeners) emitter.off(name, listener);
    process.stdin.pause();
  }

  private enter(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(ENTER);
    this.active = true;
    this.repaint();
  }

  private leave(): void {
    if (!this.active) return;
    this.active = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  private stopProcess(): void {
    this.setHidden(true);
    this.leave();
    process.kill(process.pid, 'SIGSTOP');
  }

  private repaint(): void {
    this.shown = null;
    this.redraw();
  }

  private setHidden(hidden: boolean): void {
    if (hidden === this.hidden) return;
    this.hidden = hidden;
    this.screen?.onHidden?.(hidden);
  }

  private drawIfQueued(): void {
    if (!this.drawQueued) return;
    this.drawQueued = false;
    if (!this.active || !this.screen) return;
    // A serial console reports a size of 0.
    const grid = new Grid(process.stdout.columns || 80, process.stdout.rows || 24);
    const { width, height } = this.screen.minimum;
    this.setHidden(grid.width < width || grid.height < height);
    if (this.hidden) {
      const message = `Paused: the window is too small.\nIt needs ${width}x${height}, and is ${grid.width}x${grid.height}.`;
      wrap(message, grid.width).forEach((line, row) => grid.text(0, row, line));
    } else {
      this.screen.draw(grid);
    }
    const output = paint(this.shown, grid, this.colourMode);
    this.shown = grid;
    if (output) process.stdout.write(output);
  }

  private dispatch(event: InputEvent): void {
    // One read can hold several events, and a click means what the events before it left there.
    if (event.type === 'click') this.drawIfQueued();
    const key = event.type === 'key' ? event.key : null;
    // Raw mode delivers Ctrl-C and Ctrl-Z as keys, so their signals are raised here.
    if (key === 'interrupt') process.emit('SIGINT');
    else if (key === 'suspend') this.suspendJob();
    else if (key === 'repaint') this.repaint();
    else if (!this.hidden) this.screen?.input(event);
    this.redraw();
  }

  private suspendJob(): void {
    if (process.platform === 'win32') return;
    this.setHidden(true);
    this.leave();
    // The whole job must stop, npx too, or the shell would not come back.
    process.kill(0, 'SIGTSTP');
  }
}
