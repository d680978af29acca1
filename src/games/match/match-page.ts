import type { Session } from '../../command/session.js';
import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { ControlRow } from '../../terminal/widgets/controls.js';
import { CONFIRM_KEYS, shortcut, type Shortcut } from '../../terminal/widgets/page.js';
import { Rehearsal } from '../pairs/drawing/rehearsal.js';
import { GamePage, type GameActions } from '../pairs/pages/game-page.js';
import { CLASSIC, type AnyTheme } from '../pairs/rules/themes.js';
import { drawCelebration } from './celebration.js';
import { matchClarity } from './clarity.js';
import { matchLimit } from './rules/levels.js';
import { classicMatchRules, matchRules } from './rules/rules.js';
import { drawMatch } from './scene.js';

/** The cleared board stays this long, so that the last pair is seen. */
const LINGER_MS = 1200;

export class MatchPage extends GamePage {
  protected readonly game;
  private readonly nextLevel = new ControlRow([{ label: 'Next level', run: () => this.goOn() }]);
  private readonly limit: string | undefined;
  private readonly afterWin: ControlRow;
  private readonly rehearsal = new Rehearsal();
  /** On the real clock, since a won game's own has stopped. */
  private celebrateAt = 0;

  constructor(actions: GameActions, session: Session, theme: AnyTheme | typeof CLASSIC) {
    super(actions);
    this.game =
      theme === CLASSIC
        ? session.startGame(classicMatchRules, { settings: {}, ...this.listeners })
        : session.startGame(matchRules, { settings: { theme }, ...this.listeners });
    this.limit = matchLimit(theme);
    this.afterWin = new ControlRow([
      { label: 'Play again', run: actions.again },
      { label: 'Best scores', run: actions.bestScores },
    ]);
  }

  get tall(): boolean {
    return !this.game.paused && !this.celebrating;
  }

  override onClosed(): void {
    this.rehearsal.stop();
    super.onClosed();
  }

  protected pick(place: number): void {
    const { side, phase } = this.game.view;
    if (phase !== 'play') return;
    this.game.play({ row: Math.floor(place / side), column: place % side });
    this.celebrateAt = performance.now() + LINGER_MS;
  }

  protected interludeShortcuts(): Shortcut[] | null {
    if (this.game.view.phase === 'play') return null;
    if (this.celebrating) return this.controls.shortcuts();
    return [
      shortcut(
        CONFIRM_KEYS,
        ['Enter', 'See your stars'],
        () => (this.celebrateAt = performance.now()),
      ),
    ];
  }

  protected drawGame(canvas: Canvas, area: Rect, beside?: Rect): void {
    const { view } = this.game;
    const elapsedMs = performance.now() - this.celebrateAt;
    if (this.celebrating && !beside) {
      return drawCelebration(canvas, area, view, this.controls, elapsedMs, this.limit);
    }
    this.columns = view.side;
    const layout = drawMatch(canvas, area, view, this.picking, beside);
    this.rehearsal.follow(canvas, layout, this.game.hidden.board, matchClarity(view.level));
    canvas.redrawIn(view.phase === 'play' ? 1000 - (view.stepMs % 1000) : Math.max(0, -elapsedMs));
  }

  private get celebrating(): boolean {
    return this.game.view.phase !== 'play' && performance.now() >= this.celebrateAt;
  }

  private get controls(): ControlRow {
    return this.over ? this.afterWin : this.nextLevel;
  }

  private goOn(): void {
    this.game.play('next');
    this.cursor = 0;
  }
}
