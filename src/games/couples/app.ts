import type { Session } from '../../command/session.js';
import { CardApp } from '../pairs/pages/card-app.js';
import type { GameActions, GamePage } from '../pairs/pages/game-page.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { CouplesPage } from './couples-page.js';
import { CouplesHome } from './home-page.js';
import type { CouplesTimes } from './rules/levels.js';
import { TimesForm } from './times-form.js';

export class CouplesApp extends CardApp {
  protected readonly name = 'couples';
  protected readonly title = 'Couples';
  protected readonly home: CouplesHome = new CouplesHome(this);
  protected readonly guestsAllowed = true;
  protected override readonly extraGameItems = [{ label: 'Times', run: () => this.editTimes() }];

  constructor(
    session: Session,
    exit: () => void,
    readonly themes: ThemeChooser,
    /** For the next game. */
    private times: CouplesTimes,
  ) {
    super(session, exit);
  }

  newGame(): void {
    this.startGame();
  }

  editTimes(): void {
    const back = () => this.shell.pop();
    const save = (times: CouplesTimes) => {
      this.times = times;
      back();
    };

    this.backToBase();
    this.shell.push(new TimesForm(this.times, save, back));
  }

  protected makeGamePage(actions: GameActions): GamePage {
    return new CouplesPage(actions, this.session, { theme: this.themes.chosen, ...this.times });
  }
}
