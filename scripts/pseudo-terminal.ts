import { fileURLToPath } from 'node:url';
import { spawn, type IPty } from '@lydell/node-pty';
import unicode11 from '@xterm/addon-unicode11';
import xterm, { type Terminal } from '@xterm/headless';

export const BIN = fileURLToPath(new URL('../bin/memoruno.js', import.meta.url));

export const KEYS = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  enter: '\r',
  tab: '\t',
  escape: '\x1b',
  backspace: '\x7f',
  ctrlC: '\x03',
  ctrlZ: '\x1a',
} as const;

export interface PseudoTerminalOptions {
  readonly home: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Record<string, string>;
  readonly bin?: string;
}

/** The built program in a pseudo-terminal, seen through a terminal emulator. */
export class PseudoTerminal {
  readonly emulator: Terminal;
  readonly process: IPty;
  /** Resolves with the exit code, once all output is on the screen. */
  readonly exited: Promise<number>;
  /** Everything that the program has written. */
  output = '';
  private running = true;

  constructor(args: string[], options: PseudoTerminalOptions) {
    const { home, columns: cols = 80, rows = 24, bin = BIN } = options;
    this.emulator = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    // Without this the emulator takes an emoji for one column.
    this.emulator.loadAddon(new unicode11.Unicode11Addon());
    this.emulator.unicode.activeVersion = '11';
    const env = { PATH: process.env.PATH, COLORTERM: 'truecolor', MEMORUNO_HOME: home };
    this.process = spawn(process.execPath, [bin, ...args], {
      name: 'xterm-256color',
      cols,
      rows,
      env: { ...env, ...options.env },
    });
    this.process.onData((data) => {
      this.output += data;
      this.emulator.write(data);
    });
    this.exited = new Promise((resolve) => {
      this.process.onExit(({ exitCode }) => {
        this.running = false;
        this.emulator.write('', () => resolve(exitCode));
      });
    });
  }

  get lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString(true) ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** Whether the alternate screen and the mouse are both off. */
  get restored(): boolean {
    const { buffer, modes } = this.emulator;
    return buffer.active.type === 'normal' && modes.mouseTrackingMode === 'none';
  }

  type(text: string): void {
    this.process.write(text);
  }

  /** Clicks a cell, counted from 0. */
  click(x: number, y: number): void {
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  resize(columns: number, rows: number): void {
    this.emulator.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  /** Waits for text, a pattern or a condition. A time-out shows the screen as it was. */
  waitFor(wanted: string | RegExp | (() => boolean), timeoutMs = 20_000): Promise<void> {
    const met = () => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    return new Promise((resolve, reject) => {
      if (met()) return resolve();
      const timer = setTimeout(() => {
        watch.dispose();
        reject(new Error(`Waited in vain for ${String(wanted)}:\n${this.text}`));
      }, timeoutMs);
      const watch = this.emulator.onWriteParsed(() => {
        if (!met()) return;
        clearTimeout(timer);
        watch.dispose();
        resolve();
      });
    });
  }

  async dispose(): Promise<void> {
    if (this.running) this.process.kill('SIGKILL');
    await this.exited;
  }
}
