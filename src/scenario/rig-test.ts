import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUTTONS, type Button } from '../hardware/buttons.js';
import type { Frame } from '../hardware/lcd/frame.js';
import { lcdSvg } from '../hardware/lcd/picture.js';
import type { Panel } from '../hardware/panel.js';
import type { StoreContext } from '../records/files/home.js';
import type { SimulatedUno } from '../simulator/simulated-uno.js';
import { checkChoice, checkMs } from './arguments.js';
import { GAME_ALPHABET } from './lcd/lcd-text.js';
import { rowsShown, textAbsent, textShown } from './lcd/lcd-waits.js';
import { savePicture } from './lcd/save-picture.js';
import type { PinSetting, PinWish } from './pins/pin-values.js';
import { pinsShow } from './pins/pin-waits.js';
import type { CommonTest } from './steps.js';
import { LcdObserver, StepSkipped } from './targets/lcd-observer.js';
import { openTarget, type Target, type TargetOptions } from './targets/target.js';
import type { Expectation } from './waiter.js';

const RECONNECT_TIMEOUT_MS = 30_000;

/** A game that is played on an LCD and five buttons. */
export interface PanelGame {
  /** Is shown all that the test sees of the LCD. */
  look(frame: Frame): void;
  /** Starts it on a panel, and returns the way to stop it. */
  start(panel: Panel, store: StoreContext, seed?: number, mode?: string): () => void;
}

export interface RigTestOptions extends TargetOptions {
  readonly seed?: number;
  /** One of the game's `modes`. */
  readonly mode?: string;
}

/** A game on a board under test, with empty temporary data. */
export class RigTest implements CommonTest {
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
      game.start(target.gamePanel, store, options.seed, options.mode),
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
    await this.lookFor(textShown(this.observer.cells, text), timeoutMs);
  }

  async rows(top: string, bottom: string, timeoutMs?: number): Promise<void> {
    await this.allRows([top, bottom], timeoutMs);
  }

  async allRows(rows: readonly string[], timeoutMs?: number): Promise<void> {
    await this.lookFor(rowsShown(this.observer.cells, rows), timeoutMs);
  }

  async absent(text: string, timeoutMs?: number): Promise<void> {
    await this.lookFor(textAbsent(this.observer.cells, text, GAME_ALPHABET), timeoutMs);
  }

  async expectPins(wishes: readonly PinWish[], timeoutMs?: number): Promise<void> {
    await this.observer.until(pinsShow(this.simulator.pins, wishes), timeoutMs);
  }

  async setPins(settings: readonly PinSetting[]): Promise<void> {
    const { simulator } = this;
    await Promise.all(settings.map(({ pin, reading }) => simulator.holdPin(pin, reading)));
    this.observer.throwIfBroken();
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
    await savePicture(path, lcdSvg(this.observer.frame), this.observer);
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
    this.observer.end();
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

  private async lookFor(awaited: Expectation, timeoutMs?: number): Promise<void> {
    // What was seen before says nothing if a wire has come out since.
    await this.target.panel.confirm();
    await this.observer.until(awaited, timeoutMs);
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
