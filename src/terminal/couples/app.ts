import { createRequire } from 'node:module';
import type { Profile } from '../../app/profiles.js';
import type { CouplesSettings } from '../../games/couples/levels.js';
import { CardApp } from '../cards/card-app.js';
import type { GameActions, GamePage } from '../cards/game-page.js';
import type { Services } from '../cards/services.js';
import type { Shell } from '../widgets/shell.js';
import type * as Game from './couples-page.js';
import { CouplesHome } from './home-page.js';
import type * as Times from './times-form.js';

/** The title page does not wait for the pages behind it. */
const load = createRequire(import.meta.url);

export class CouplesApp extends CardApp {
  protected readonly name = 'couples';
  protected readonly title = 'Couples';
  protected readonly home: CouplesHome = new CouplesHome(this);
  protected readonly guestsAllowed = true;
  protected override readonly extraGameItems = [{ label: 'Times', run: () => this.editTimes() }];

  constructor(
    shell: Shell,
    services: Services,
    onExit: (profile: Profile | undefined) => void,
    /** For the next game. */
    public settings: CouplesSettings,
  ) {
    super(shell, services, onExit);
  }

  newGame(): void {
    this.startGame();
  }

  editTimes(): void {
    const back = () => this.shell.pop();
    const save = (settings: CouplesSettings) => {
      this.settings = settings;
      back();
    };
    const { TimesForm } = load('./times-form.js') as typeof Times;
    this.backToBase();
    this.shell.push(new TimesForm(this.settings, save, back));
  }

  protected makeGamePage(actions: GameActions): GamePage {
    const { CouplesPage } = load('./couples-page.js') as typeof Game;
    return new CouplesPage(actions, this.services, this.settings, this.profile?.id);
  }
}
