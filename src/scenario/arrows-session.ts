import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { messageOf } from '../engine/failure.js';
import { BUTTONS, PRACTICE_RANGES, type Button } from '../games/arrows/settings.js';
import { frameLines, makeFrame, type Frame } from '../lcd/frame.js';
import { lcdSvg } from '../lcd/picture.js';
import { ANSWER_PROMPT } from '../lcd/screens.js';
import { ArrowsConsole } from '../runtime/arrows-console.js';
import { seedsFrom } from '../runtime/seeds.js';
import type { SimulatedUno } from '../simulator/simulated-uno.js';
import { gameJournals } from '../store/game-journal.js';
import { RankingJournal } from '../store/ranking-journal.js';
import { checkChoice, checkMs, checkText } from './arguments.js';
import { StepSkipped } from './steps.js';
import { SymbolWatcher } from './symbol-watcher.js';
import { Eye, shows, StepFailure } from './targets/eye.js';
import { openTarget, type Target, type TargetOptions } from './targets/target.js';
import type { ArrowsTester } from './tester.js';

/** Longer than the longest D. */
const SYMBOL_TIMEOUT_MS = 12_000;
/** The longest sequence, shown twice. */
const MOST_SYMBOLS = 2 * PRACTICE_RANGES.length.max;
const RECONNECT_TIMEOUT_MS = 30_000;

/** The whole game on a board under test, from its home screen, with empty temporary data. */
export class ArrowsSession implements ArrowsTester {
  private readonly game: ArrowsConsole;
  private watched: Button[] = [];

  private constructor(
    readonly target: Target,
    private readonly eye: Eye,
    private readonly watcher: SymbolWatcher,
    readonly home: string,
    seed?: number,
  ) {
    const store = { home, warn: (fault: string) => eye.breakDown(fault) };
    this.game = new ArrowsConsole(target.panel, {
      ranking: new RankingJournal(store),
      startLog: gameJournals(store),
      nextSeed: seedsFrom(seed),
    });
  }

  static async start(options: TargetOptions & { readonly seed?: number }): Promise<ArrowsSession> {
    const watcher = new SymbolWatcher();
    const eye = new Eye((frame) => watcher.look(frame));
    const target = await openTarget(options, eye);
    const home = await mkdtemp(join(tmpdir(), 'memoruno-'));
    const session = new ArrowsSession(target, eye, watcher, home, options.seed);
    await session.drawn();
    return session;
  }

  get method(): string {
    return this.target.method;
  }

  get simulated(): boolean {
    return this.target.simulator !== undefined;
  }

  get lcd(): readonly [string, string] {
    return this.eye.frame.rows;
  }

  async expect(text: string, timeoutMs?: number): Promise<void> {
    await this.target.panel.confirm();
    await this.eye.waitForText(text, timeoutMs);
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
    this.eye.throwIfBroken();
    await this.target.hand(button, ms);
    await this.drawn();
    this.eye.throwIfBroken();
  }

  wait(ms: number): Promise<void> {
    return this.eye.pause(ms);
  }

  async watch(timeoutMs = SYMBOL_TIMEOUT_MS): Promise<Button[]> {
    const { eye, watcher } = this;
    const asked = () => shows(eye.frame, ANSWER_PROMPT);
    for (let count = 0; count <= MOST_SYMBOLS && !asked(); count++) {
      const before = watcher.seen.length;
      await eye.waitFor(
        `a symbol or "${ANSWER_PROMPT}"`,
        () => asked() || watcher.seen.length !== before,
        timeoutMs,
      );
    }
    const { seen, length } = watcher;
    if (!asked() || seen.length !== length) {
      throw new StepFailure(`Saw ${seen.length} of the ${length} symbols.`, eye.frame);
    }
    this.watched = seen;
    return [...seen];
  }

  async answer(answer: 'correct' | 'wrong'): Promise<void> {
    checkChoice(answer, ['correct', 'wrong']);
    const [first, ...rest] = this.watched.splice(0);
    if (!first) throw new StepFailure('Nothing has been watched.', this.eye.frame);
    this.watcher.forget();
    const mistake = first === 'left' ? 'up' : 'left';
    for (const button of [answer === 'correct' ? first : mistake, ...rest]) {
      await this.expect(ANSWER_PROMPT);
      await this.press(button);
    }
  }

  async picture(path: string): Promise<void> {
    await this.drawn();
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, lcdSvg(this.eye.frame));
    } catch (error) {
      throw new StepFailure(`Cannot save the picture: ${messageOf(error)}`, this.eye.frame);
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
    this.eye.breakDown(reason);
  }

  async close(): Promise<void> {
    this.game.stop();
    await this.target.close();
    await rm(this.home, { recursive: true, force: true });
  }

  get simulator(): SimulatedUno {
    if (this.target.simulator) return this.target.simulator;
    throw new StepSkipped('only the simulator can do this');
  }

  /** Resolves when what the game last drew has reached the eye. */
  private drawn(): Promise<void> {
    return this.target.panel.show(this.target.panel.frame);
  }

  private async lookFor(
    wanted: string,
    condition: (frame: Frame) => boolean,
    timeoutMs?: number,
  ): Promise<void> {
    // What was seen before says nothing if a wire has come out since.
    await this.target.panel.confirm();
    await this.eye.waitFor(wanted, condition, timeoutMs);
  }

  private async untilConnected(connected: boolean): Promise<void> {
    const wanted = connected ? 'the game to come back' : 'the game to pause';
    await this.eye.waitFor(
      wanted,
      () => (this.target.panel.attachment !== null) === connected,
      RECONNECT_TIMEOUT_MS,
    );
    await this.drawn();
  }
}
