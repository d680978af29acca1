import type { Session } from '../../command/session.js';
import type { Rect } from '../../terminal/grid.js';
import type { Canvas } from '../../terminal/widgets/canvas.js';
import { ControlRow } from '../../terminal/widgets/controls.js';
import { CONFIRM_KEYS, shortcut, type Shortcut } from '../../terminal/widgets/page.js';
import { GamePage, type GameActions } from '../pairs/pages/game-page.js';
import { drawCelebration } from './celebration.js';
import { matchRules } from './rules/rules.js';
import { drawMatch } from './scene.js';

/** The cleared board stays this long, so that the last pair is seen. */
const LINGER_MS = 900;

export class MatchPage extends GamePage {
  protected readonly game;
  private readonly nextLevel = new ControlRow([{ label: 'Next level', run: () => this.goOn() }]);
  private readonly afterWin: ControlRow;
  /** On the real clock, since a won game's own has stopped. */
  private celebrateAt = 0;

  constructor(actions: GameActions, session: Session) {
    super(actions);
    this.game = session.startGame(matchRules, { settings: {}, onChange: actions.redraw });
    this.afterWin = new ControlRow([
      { label: 'Play again', run: actions.again },
      { label: 'Best scores', run: actions.bestScores },
    ]);
  }

  protected pick(place: number): void {
    const { side, phase } = this.game.view;
    if (phase !== 'play') return;
    this.game.play({ row: Math.floor(place / side), column: place % side });
    this.celebrateAt = performance.now() + LINGER_MS;
  }

  protected interludeShortcuts(): Shortcut[] | null {
    if (this.game.view.phase === 'play') return null;
    if (performance.now() >= this.celebrateAt) return this.controls.shortcuts();
    return [
      shortcut(
        CONFIRM_KEYS,
        ['Enter', 'See your stars'],
        () => (this.celebrateAt = performance.now()),
      ),
    ];
  }

  protected drawGame(canvas: Canvas, area: Rect): void {
    const { view } = this.game;
    const elapsedMs = performance.now() - this.celebrateAt;
    if (view.phase !== 'play' && elapsedMs >= 0)
      return drawCelebration(canvas, area, view, this.controls, elapsedMs);
    this.columns = view.side;
    drawMatch(canvas, area, view, this.picking);
    canvas.redrawIn(view.phase === 'play' ? 1000 - (view.stepMs % 1000) : -elapsedMs);
  }

  private get controls(): ControlRow {
    return this.over ? this.afterWin : this.nextLevel;
  }

  private goOn(): void {
    this.game.play('next');
    this.cursor = 0;
  }
}
