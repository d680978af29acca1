import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../engine/failure.js';
import { BUTTONS, type Button } from '../hardware/buttons.js';
import { frameLines, makeFrame, type Frame } from '../hardware/lcd/frame.js';
import { lcdSvg } from '../hardware/lcd/picture.js';
import type { Panel } from '../hardware/panel.js';
import type { StoreContext } from '../records/files/home.js';
import type { SimulatedUno } from '../simulator/simulated-uno.js';
import { checkChoice, checkMs, checkText } from './arguments.js';
import { LcdObserver, shows, StepFailure, StepSkipped } from './targets/lcd-observer.js';
import { openTarget, type Target, type TargetOptions } from './targets/target.js';

const RECONNECT_TIMEOUT_MS = 30_000;

/** A game that is played on an LCD and five buttons. */
export interface PanelGame {
  /** Is shown all that the test sees of the LCD. */
  look(frame: Frame): void;
  /** Starts it on a panel, and returns the way to stop it. */
  start(panel: Panel, store: StoreContext, seed?: number): () => void;
}

export interface RigTestOptions extends TargetOptions {
  readonly seed?: number;
}

/** A game on a board under test, with empty temporary data. */
export class RigTest {
  private constructor(
    readonly target: Target,
    readonly observer: LcdObserver,
    readonly home: string,
    private readonly stopGame: () => void,
  ) {}

  static async start(game: PanelGame, options: RigTestOptions): Promise<RigTest> {
    const observer = new LcdObserver((frame) => game.look(frame));
    const target = await openTarget(options, observer);
    const home = await mkdtemp(join(tmpdir(), 'memoruno-'));
    const store = { home, warn: (fault: string) => observer.breakDown(fault) };
    const test = new RigTest(
      target,
      observer,
      home,
      game.start(target.gamePanel, store, options.seed),
    );
    await test.drawn();
    return test;
  }

  get method(): string {
    return this.target.method;
  }

  get simulated(): boolean {
    return this.target.simulator !== undefined;
  }

  get lcd(): readonly [string, string] {
    return this.observer.frame.rows;
  }

  async expect(text: string, timeoutMs?: number): Promise<void> {
    await this.target.panel.confirm();
    await this.observer.waitForText(text, timeoutMs);
  }

  async rows(top: string, bottom: string, timeoutMs?: number): Promise<void> {
    [top, bottom].forEach(checkText);
    const wanted = frameLines(makeFrame(top, bottom)).join(' ');
    const same = (row: string, text: string) =>
      row.trimEnd().toUpperCase() === text.trimEnd().toUpperCase();
    return this.lookFor(
      wanted,
      ({ rows }) => same(rows[0], top) && same(rows[1], bottom),
      timeoutMs,
    );
  }

  async absent(text: string, timeoutMs?: number): Promise<void> {
    checkText(text);
    return this.lookFor(`no "${text}"`, (frame) => !shows(frame, text), timeoutMs);
  }

  press(button: Button): Promise<void> {
    return this.hold(button, 0);
  }

  async hold(button: Button, ms: number): Promise<void> {
    checkChoice(button, BUTTONS);
    checkMs(ms);
    this.observer.throwIfBroken();
    await this.target.presser(button, ms);
    await this.drawn();
    this.observer.throwIfBroken();
  }

  wait(ms: number): Promise<void> {
    return this.observer.pause(ms);
  }

  async picture(path: string): Promise<void> {
    await this.drawn();
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, lcdSvg(this.observer.frame));
    } catch (error) {
      throw new StepFailure(`Cannot save the picture: ${messageOf(error)}`, this.observer.frame);
    }
  }

  async unplug(): Promise<void> {
    await this.simulator.unplug();
    await this.untilConnected(false);
  }

  async replug(): Promise<void> {
    await this.simulator.replug();
    await this.untilConnected(true);
  }

  async reset(): Promise<void> {
    await this.simulator.act('reset');
    await this.untilConnected(false);
    await this.untilConnected(true);
  }

  /** Makes the step that is running fail. */
  abort(reason: string): void {
    this.observer.breakDown(reason);
  }

  async close(): Promise<void> {
    this.stopGame();
    await this.target.close();
    await rm(this.home, { recursive: true, force: true });
  }

  get simulator(): SimulatedUno {
    if (this.target.simulator) return this.target.simulator;
    throw new StepSkipped('only the simulator can do this');
  }

  /** Resolves when what the game last drew has reached the observer. */
  private drawn(): Promise<void> {
    return this.target.gamePanel.show(this.target.panel.frame);
  }

  private async lookFor(
    wanted: string,
    condition: (frame: Frame) => boolean,
    timeoutMs?: number,
  ): Promise<void> {
    // What was seen before says nothing if a wire has come out since.
    await this.target.panel.confirm();
    await this.observer.waitFor(wanted, condition, timeoutMs);
  }

  private async untilConnected(connected: boolean): Promise<void> {
    const wanted = connected ? 'the game to come back' : 'the game to pause';
    await this.observer.waitFor(
      wanted,
      () => (this.target.panel.attachment !== null) === connected,
      RECONNECT_TIMEOUT_MS,
    );
    await this.drawn();
  }
}
