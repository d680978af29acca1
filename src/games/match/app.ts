import type { Session } from '../../command/session.js';
import { CardApp } from '../pairs/pages/card-app.js';
import type { GameActions, GamePage } from '../pairs/pages/game-page.js';
import { MatchHome, type MatchThemes } from './home-page.js';
import { MatchPage } from './match-page.js';

export class MatchApp extends CardApp {
  protected readonly name = 'match';
  protected readonly title = 'Match the Picture';
  protected readonly home: MatchHome = new MatchHome(this);
  protected readonly guestsAllowed = false;

  constructor(
    session: Session,
    exit: () => void,
    readonly themes: MatchThemes,
  ) {
    super(session, exit);
  }

  newGame(): void {
    this.chooseProfile(() => this.startGame());
  }

  protected makeGamePage(actions: GameActions): GamePage {
    return new MatchPage(actions, this.session, this.themes.chosen);
  }
}
