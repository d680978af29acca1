import type { Session } from '../../command/session.js';
import { CardApp } from '../pairs/pages/card-app.js';
import type { GameActions, GamePage } from '../pairs/pages/game-page.js';
import { ProfileForm } from '../pairs/pages/profile-form.js';
import type { DuelChoices } from './choices.js';
import { DuelPage } from './pages/duel-page.js';
import { DuelHome } from './pages/home-page.js';

export class DuelApp extends CardApp {
  protected readonly name = 'duel';
  protected readonly title = 'Duel';
  protected readonly home: DuelHome;
  protected readonly guestsAllowed = true;

  constructor(
    session: Session,
    exit: () => void,
    private readonly choices: DuelChoices,
  ) {
    super(session, exit);
    const actions = { start: () => this.newGame(), newPlayer: () => this.newPlayer(), exit };
    this.home = new DuelHome(choices, actions);
  }

  newGame(): void {
    if (this.choices.problem === null) return this.startGame();
    this.backToBase();
    this.home.showProblem();
  }

  protected makeGamePage(actions: GameActions): GamePage {
    return new DuelPage(actions, this.session, this.choices.nextSettings());
  }

  private newPlayer(): void {
    const back = () => this.shell.pop();
    this.shell.push(new ProfileForm(this.session.profiles, undefined, back, back));
  }
}
