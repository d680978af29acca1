import { seedsFrom } from '../../../engine/live/seeds.js';
import type { Button } from '../../../hardware/buttons.js';
import type { Frame } from '../../../hardware/lcd/frame.js';
import type { Panel } from '../../../hardware/panel.js';
import type { StoreContext } from '../../../records/files/home.js';
import type { RecordedGame } from '../../../records/recorded-game.js';
import { checkChoice } from '../../../scenario/arguments.js';
import { RigTest, type RigTestOptions } from '../../../scenario/rig-test.js';
import type { GameUnderTest, StepKinds } from '../../../scenario/steps.js';
import { shows, StepFailure } from '../../../scenario/targets/lcd-observer.js';
import { loadModes } from '../lcd-game.js';
import type { Mode } from '../mode.js';
import { ANSWER_PROMPT, BACKWARDS_PROMPT, VERDICTS } from '../screens.js';
import { LcdConsole } from '../console/console.js';
import { arrowsMenus } from '../../arrows/menus.js';
import { PRACTICE_RANGES } from '../../arrows/rules/settings.js';
import { storedServices } from '../console/services.js';
import { SymbolWatcher } from './symbol-watcher.js';

/** Longer than the longest D. */
const SYMBOL_TIMEOUT_MS = 12_000;
/** The longest sequence, shown twice. */
const MOST_SYMBOLS = 2 * PRACTICE_RANGES.length.max;
const ANSWERS = ['correct', 'wrong'] as const;

/** The whole game from its home screen, and the two steps that play it from the LCD alone. */
export class ArrowsUnderTest implements GameUnderTest {
  private readonly watcher = new SymbolWatcher();
  private watched: Button[] = [];
  /** While a file is being read: whether a `watch` stands since the last `answer`. */
  private watchWritten = false;

  readonly modes: readonly string[];

  constructor(private readonly offered: readonly Mode[]) {
    this.modes = offered.map(({ name }) => name);
  }

  readonly steps: StepKinds = {
    watch: {
      bare: true,
      option: 'timeout',
      read: ({ optionMs }) => {
        this.watchWritten = true;
        return (test) => this.watch(test, optionMs);
      },
    },
    answer: {
      read: ({ source, value }) => {
        const answer = source.word(value, 'answer', ANSWERS);
        if (!this.watchWritten) source.fail(value, 'answer needs a "- watch" before it.');
        this.watchWritten = false;
        return (test) => this.answer(test, answer);
      },
    },
  };

  look(frame: Frame): void {
    this.watcher.look(frame);
  }

  start(panel: Panel, store: StoreContext, seed?: number, mode?: string): () => void {
    const game = new LcdConsole(
      panel,
      { ...storedServices(store, this.offered), menus: arrowsMenus, nextSeed: seedsFrom(seed) },
      mode,
    );
    return () => game.stop();
  }

  async watch({ observer }: RigTest, timeoutMs = SYMBOL_TIMEOUT_MS): Promise<Button[]> {
    const { watcher } = this;
    const asked = () => shows(observer.frame, ANSWER_PROMPT);
    for (let count = 0; count <= MOST_SYMBOLS && !asked(); count++) {
      const before = watcher.seen.length;
      await observer.waitFor(
        `a symbol or "${ANSWER_PROMPT}"`,
        () => asked() || watcher.seen.length !== before,
        timeoutMs,
      );
    }
    const { seen, length } = watcher;
    if (!asked() || seen.length !== length) {
      throw new StepFailure(`Saw ${seen.length} of the ${length} symbols.`, observer.frame);
    }
    this.watched = shows(observer.frame, BACKWARDS_PROMPT) ? seen.toReversed() : seen;
    return [...seen];
  }

  async answer(test: RigTest, answer: (typeof ANSWERS)[number]): Promise<void> {
    checkChoice(answer, ANSWERS);
    const [first, ...rest] = this.watched.splice(0);
    if (!first) throw new StepFailure('Nothing has been watched.', test.observer.frame);
    this.watcher.forget();
    const mistake = first === 'left' ? 'up' : 'left';
    for (const button of [answer === 'correct' ? first : mistake, ...rest]) {
      await test.expect(ANSWER_PROMPT);
      await test.press(button);
      // Some games end at the first wrong press.
      if (answer === 'wrong' && shows(test.observer.frame, VERDICTS.wrong)) return;
    }
  }
}

/** With the table of games, the menu offers their modes too. */
export async function arrowsUnderTest(
  games: readonly RecordedGame[],
): Promise<() => ArrowsUnderTest> {
  const modes = await loadModes(games);
  return () => new ArrowsUnderTest(modes);
}

/** A test with the game's steps among its methods. */
export async function startArrowsTest(
  options: RigTestOptions,
  games: readonly RecordedGame[] = [],
) {
  const game = (await arrowsUnderTest(games))();
  if (options.mode !== undefined) checkChoice(options.mode, game.modes);
  const test = await RigTest.start(game, options);
  return Object.assign(test, {
    watch: (timeoutMs?: number) => game.watch(test, timeoutMs),
    answer: (answer: (typeof ANSWERS)[number]) => game.answer(test, answer),
  });
}

export type ArrowsTest = Awaited<ReturnType<typeof startArrowsTest>>;
