import { homeMenu, pressInMenu, type Menu } from '../app/arrows-menu.js';
import type { StartGameLog } from '../app/game-log.js';
import { placeFor, type RankingBook } from '../app/ranking.js';
import {
  arrows,
  type ArrowsMove,
  type ArrowsState,
  type ArrowsView,
} from '../games/arrows/rules.js';
import type { ArrowsSettings, Button } from '../games/arrows/settings.js';
import { gameFrame, menuFrame } from '../lcd/screens.js';
import { LiveGame } from './live-game.js';
import type { Panel } from './panel.js';

const REPEAT_DELAY_MS = 400;
const REPEAT_INTERVAL_MS = 100;

export interface ArrowsServices {
  readonly ranking: RankingBook;
  readonly startLog: StartGameLog;
  readonly nextSeed: () => number;
}

/** All of Arrows on one panel: its menus, and the game that is being played. */
export class ArrowsConsole {
  private menu: Menu;
  private game: LiveGame<ArrowsSettings, ArrowsState, ArrowsMove, ArrowsView> | null = null;
  private readonly interruptions = new Set<string>();
  private repeat: { button: Button; timer: NodeJS.Timeout } | null = null;
  private draws = 0;

  constructor(
    private readonly panel: Panel,
    private readonly services: ArrowsServices,
  ) {
    this.menu = homeMenu(services.ranking.read());
    panel.on('press', (button) => this.press(button, REPEAT_DELAY_MS));
    panel.on('release', (button) => {
      if (this.repeat?.button === button) this.stopRepeating();
    });
    panel.on('lost', () => this.interrupt('panel'));
    panel.on('back', () => this.carryOn('panel'));
    this.draw();
  }

  /** Whether a held UP or DOWN repeats on this screen. */
  get repeats(): boolean {
    return this.game ? this.game.view.screen === 'initials' : this.menu.screen === 'settings';
  }

  /** Stops the game while the player cannot follow it. */
  interrupt(reason: string): void {
    this.interruptions.add(reason);
    this.stopRepeating();
    this.game?.pause('interrupted');
  }

  /** Once nothing interrupts any more, a round that was under way is shown afresh. */
  carryOn(reason: string): void {
    if (!this.interruptions.delete(reason) || this.interruptions.size > 0) return;
    this.game?.play('reshow');
    this.game?.resume('interrupted');
  }

  /** Keeps the game in the history, and takes no more presses. */
  stop(): void {
    this.interrupt('stopped');
    this.game?.end();
  }

  private press(button: Button, repeatAfterMs: number): void {
    this.stopRepeating();
    if (this.interruptions.size > 0) return;
    if (this.repeats && (button === 'up' || button === 'down')) {
      const timer = setTimeout(() => this.press(button, REPEAT_INTERVAL_MS), repeatAfterMs);
      this.repeat = { button, timer };
    }
    if (this.game) this.game.play(button);
    else this.pressInMenu(button);
  }

  private stopRepeating(): void {
    clearTimeout(this.repeat?.timer);
    this.repeat = null;
  }

  private pressInMenu(button: Button): void {
    const { ranking } = this.services;
    // Another copy of the program may have changed the ranking.
    if (this.menu.screen === 'story') this.menu = { ...this.menu, ranking: ranking.read() };
    const { menu, start, resetRanking } = pressInMenu(this.menu, button);
    this.menu = menu;
    if (resetRanking) ranking.write({ type: 'reset' });
    if (start) this.startGame(start);
    this.draw();
  }

  private startGame(settings: ArrowsSettings): void {
    this.game = new LiveGame(arrows, {
      settings,
      seed: this.services.nextSeed(),
      startLog: this.services.startLog,
      onChange: () => this.draw(),
      // A board that has gone quiet must not make the player too slow.
      beforeExpiry: (view) => (view.screen === 'answer' ? this.panel.confirm() : undefined),
    });
  }

  private leaveGame(score: number, initials: string | null): void {
    this.game = null;
    if (initials === null) return;
    const book = this.services.ranking;
    const place = Math.max(0, placeFor(book.read(), score));
    book.write({ type: 'entry', initials, score });
    this.menu = { ...this.menu, screen: 'ranking', ranking: book.read(), place };
  }

  private draw(): void {
    const view = this.game?.view;
    if (view?.screen === 'over') this.leaveGame(view.score, view.savedAs);
    const { game, panel } = this;
    if (!game || !view) return void panel.show(menuFrame(this.menu));

    // D and T count from when the player can see the symbol or the prompt.
    const isSymbol = view.screen === 'show' && view.symbol !== null;
    const isPrompt = view.screen === 'answer' && view.pressed.length === 0;
    if (isSymbol || isPrompt) game.pause('drawing');
    const draw = ++this.draws;
    void panel.show(gameFrame(view)).then(() => {
      if (draw === this.draws) game.resume('drawing', isSymbol ? panel.lagMs : 0);
    });
  }
}
