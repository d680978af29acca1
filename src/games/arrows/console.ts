import type { StartGameLog } from '../../engine/game-log.js';
import { LateWrites } from '../../engine/live/late-writes.js';
import { LiveGame } from '../../engine/live/live-game.js';
import type { Button } from '../../hardware/buttons.js';
import type { Panel } from '../../hardware/panel.js';
import {
  applyToRanking,
  placeFor,
  type RankingBook,
  type RankingEntry,
  type RankingEvent,
} from '../../records/ranking.js';
import { homeMenu, pressInMenu, type Menu } from './menu.js';
import { arrows, type ArrowsMove, type ArrowsState, type ArrowsView } from './rules/rules.js';
import type { ArrowsSettings } from './rules/settings.js';
import { gameFrame, menuFrame } from './screens.js';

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
  private readonly late = new LateWrites();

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
    this.late.flush();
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
    const { menu, start, resetRanking } = pressInMenu(this.menu, button);
    this.menu = menu;
    if (start) this.startGame(start);
    this.draw();
    if (resetRanking) this.afterEcho(() => ranking.write({ type: 'reset' }));
    // Another copy of the program may have changed the ranking, which is one press away from here.
    if (menu.screen === 'story') this.afterEcho();
  }

  /** Changes the stored ranking and reads it again, once the press has been answered. */
  private afterEcho(change?: () => void): void {
    this.late.add(() => {
      change?.();
      this.menu = { ...this.menu, ranking: this.services.ranking.read() };
      if (this.menu.screen === 'ranking' && !this.game) this.draw();
    });
  }

  private startGame(settings: ArrowsSettings): void {
    this.game = new LiveGame(arrows, {
      settings,
      seed: this.services.nextSeed(),
      startLog: this.late.logs(this.services.startLog),
      onChange: () => this.onGameChange(),
      // A board that has gone quiet must not make the player too slow.
      beforeExpiry: (view) => (view.screen === 'answer' ? this.panel.confirm() : undefined),
    });
  }

  private onGameChange(): void {
    const view = this.game?.view;
    if (view?.screen === 'over') {
      this.game = null;
      if (view.savedAs !== null)
        this.rank({ type: 'entry', initials: view.savedAs, score: view.score });
    }
    this.draw();
  }

  private rank(entry: RankingEvent & RankingEntry): void {
    const { ranking } = this.menu;
    const place = Math.max(0, placeFor(ranking, entry.score));
    this.menu = { ...this.menu, screen: 'ranking', ranking: applyToRanking(ranking, entry), place };
    this.afterEcho(() => this.services.ranking.write(entry));
  }

  private draw(): void {
    const { game, panel } = this;
    const view = game?.view;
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
