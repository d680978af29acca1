import { bestScores, filterGames } from '../../app/history.js';
import { counted } from '../../app/wording.js';
import type { CouplesSettings } from '../../games/couples/levels.js';
import { couplesRules, type CouplesView } from '../../games/couples/rules.js';
import { LiveGame } from '../../runtime/live-game.js';
import { GamePage, type GameActions } from '../cards/game-page.js';
import type { Services } from '../cards/services.js';
import type { Rect } from '../grid.js';
import { BUTTON_ROWS, ButtonRow } from '../widgets/buttons.js';
import { centred, stacked, type Canvas } from '../widgets/canvas.js';
import { drawConfetti } from '../widgets/confetti.js';
import type { Shortcut } from '../widgets/page.js';
import { DEEP_GREEN, INK, ORANGE } from '../widgets/palette.js';
import { drawPanel } from '../widgets/panel.js';
import { drawTitle, TITLE_ROWS, titleScale } from '../widgets/sprites.js';
import { drawCouples } from './scene.js';

/** The lost board stays this long and takes no key, so that a late press starts nothing. */
const LINGER_MS = 1000;
const MEMORISE_TICK_MS = 100;
const PLAY_TICK_MS = 1000;

export class CouplesPage extends GamePage {
  protected readonly game;
  private readonly afterGame: ButtonRow;
  /** On the real clock, since a lost game's own has stopped. */
  private resultAt = Infinity;
  private best: { readonly score: number; readonly isNew: boolean } | undefined;

  constructor(
    actions: GameActions,
    private readonly services: Services,
    settings: CouplesSettings,
    profileId?: string,
  ) {
    super(actions);
    const { startLog, nextSeed } = services;
    const onChange = () => this.onChange();
    this.game = new LiveGame(couplesRules, {
      settings,
      seed: nextSeed(),
      profileId,
      startLog,
      onChange,
    });
    this.afterGame = new ButtonRow([
      { label: 'Play again', run: actions.again },
      { label: 'Best scores', run: actions.bestScores },
    ]);
  }

  protected pick(card: number): void {
    this.game.play({ card });
  }

  protected interludeShortcuts(): Shortcut[] | null {
    if (!this.over) return null;
    return performance.now() >= this.resultAt ? this.afterGame.shortcuts() : [];
  }

  protected drawGame(canvas: Canvas, area: Rect): void {
    const { view } = this.game;
    const elapsedMs = performance.now() - this.resultAt;
    if (elapsedMs >= 0) return this.drawResult(canvas, area, view, elapsedMs);
    this.columns = drawCouples(canvas, area, view, this.controls);
    const tick = view.phase === 'memorise' ? MEMORISE_TICK_MS : PLAY_TICK_MS;
    if (view.phase === 'over') canvas.redrawIn(-elapsedMs);
    else if (view.phase !== 'cleared') canvas.redrawIn((view.timeLeftMs % tick) + 1);
  }

  private onChange(): void {
    if (this.over) {
      this.resultAt = performance.now() + LINGER_MS;
      void this.findBest();
    }
    this.actions.redraw();
  }

  private async findBest(): Promise<void> {
    const games = filterGames((await this.services.archive()).list(), { game: 'couples' });
    const [first = 0, second = 0] = bestScores(games).map((game) => game.score);
    const { score } = this.game.outcome;
    // This game is among them, unless it could not be saved.
    this.best = { score: first, isNew: score > first || (score === first && score > second) };
    this.actions.redraw();
  }

  private drawResult(canvas: Canvas, area: Rect, view: CouplesView, elapsedMs: number): void {
    const { grid } = canvas;
    const scale = titleScale(area);
    if (this.best?.isNew) drawConfetti(canvas, area, elapsedMs);
    const size = { width: 56 * scale, height: 15 + 8 * (scale - 1) };
    const inside = drawPanel(canvas, centred(area, size), 'Time is up!');
    const [score, text, buttons] = stacked(inside, [TITLE_ROWS * scale, 2, BUTTON_ROWS]);
    drawTitle(canvas, score, String(view.score), scale, [ORANGE]);
    const cleared = `${counted(view.level - 1, 'level')} cleared`;
    grid.centre(text.y, `Score ${view.score} · ${cleared}`, { fg: INK, bold: true }, inside);
    if (this.best && this.best.score + view.score > 0) {
      const best = this.best.isNew ? 'A new best score!' : `The best score is ${this.best.score}.`;
      grid.centre(text.y + 1, best, { fg: DEEP_GREEN, bold: true }, inside);
    }
    this.afterGame.draw(canvas, buttons);
  }
}
