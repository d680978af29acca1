import type { Session } from '../../command/session.js';
import type { Profile } from '../../records/profiles.js';
import { capitalised } from '../../records/wording.js';
import type { Choices } from '../pairs/choices.js';
import { CardApp } from '../pairs/pages/card-app.js';
import type { GameActions, GamePage } from '../pairs/pages/game-page.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { type AnyTheme, themeName } from '../pairs/rules/themes.js';
import { CouplesPage } from './couples-page.js';
import { CouplesHome } from './home-page.js';
import type { CouplesSettings, CouplesTimes } from './rules/levels.js';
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
    private readonly choices: Choices<CouplesSettings<AnyTheme>>,
  ) {
    super(session, exit);
  }

  newGame(): void {
    this.startGame();
  }

  editTimes(): void {
    const back = () => this.shell.pop();
    const save = (times: CouplesTimes) => {
      this.choices.choose(times);
      this.choices.remember();
      back();
    };

    this.backToBase();
    this.shell.push(new TimesForm(this.choices.values, save, back));
  }

  protected makeGamePage(actions: GameActions): GamePage {
    this.choices.remember();
    return new CouplesPage(actions, this.session, this.choices.values);
  }

  protected override describeChoices(profile: Profile): string {
    const { theme, memoriseMs, playMs } = this.choices.valuesFor(profile);
    return `${capitalised(themeName(theme))}, ${memoriseMs / 1000} s to look and ${playMs / 1000} s to play`;
  }
}
