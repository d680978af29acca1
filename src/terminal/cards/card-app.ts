import { createRequire } from 'node:module';
import type { GameName } from '../../app/history.js';
import type { Profile } from '../../app/profiles.js';
import type { ReportName } from '../reports/open-report.js';
import type { Menu, MenuItem } from '../widgets/menu-bar.js';
import type { Page } from '../widgets/page.js';
import { paletteOf } from '../widgets/palette.js';
import type { Shell } from '../widgets/shell.js';
import type { GameActions, GamePage } from './game-page.js';
import type * as Form from './profile-form.js';
import type * as Picker from './profile-picker.js';
import type { Services } from './services.js';

/** Loads a page when it is opened: later than the first frame, yet in time for the next key. */
const load = createRequire(import.meta.url);

/** All that surrounds either card game: its menus, who is playing, and the way between pages. */
export abstract class CardApp {
  profile: Profile | undefined;
  protected abstract readonly name: GameName;
  protected abstract readonly title: string;
  protected abstract readonly home: Page;
  protected abstract readonly guestsAllowed: boolean;
  protected readonly extraGameItems: readonly MenuItem[] = [];
  private gamePage: GamePage | undefined;
  /** Made during a game, which stays with the profile that began it. */
  private nextProfile: Profile | undefined;

  constructor(
    protected readonly shell: Shell,
    protected readonly services: Services,
    /** Is told who played last. */
    private readonly onExit: (profile: Profile | undefined) => void,
  ) {}

  abstract newGame(): void;
  protected abstract makeGamePage(actions: GameActions): GamePage;

  open(profile: Profile | undefined): void {
    this.shell.reset(this.home, { title: this.title, menus: this.menus() });
    this.wear(profile);
  }

  exit(): void {
    this.onExit(this.profile);
  }

  startGame(): void {
    this.endGame();
    this.gamePage = this.makeGamePage({
      again: () => this.startGame(),
      end: () => this.endGame(),
      exit: () => this.exit(),
      bestScores: () => this.report('best'),
      redraw: () => this.shell.redraw(),
    });
    this.shell.push(this.gamePage);
  }

  /** With no profile to choose from, it goes straight to the form. */
  chooseProfile(then?: () => void): void {
    const choose = (profile: Profile | undefined) => {
      this.endGame();
      this.wear(profile);
      then?.();
    };
    const create = () => this.shell.push(this.form(undefined, choose));
    const profiles = this.services.profiles.list();
    const { guestsAllowed } = this;
    const back = () => this.shell.pop();
    this.backToBase();
    if (profiles.length === 0) return create();
    const { ProfilePicker } = load('./profile-picker.js') as typeof Picker;
    this.shell.push(
      new ProfilePicker(profiles, this.profile, { choose, create, back, guestsAllowed }),
    );
  }

  report(report: ReportName): void {
    this.backToBase();
    this.gamePage?.onCovered();
    const { shell, services, name } = this;
    void import('../reports/open-report.js').then(({ openReport }) =>
      openReport(report, shell, services, name),
    );
  }

  /** Back to the game if there is one, else home. */
  protected backToBase(): void {
    this.shell.backTo(this.gamePage ?? this.home);
  }

  private endGame(): void {
    this.gamePage = undefined;
    this.shell.backTo(this.home);
    if (this.nextProfile) this.wear(this.nextProfile);
    this.nextProfile = undefined;
  }

  private wear(profile: Profile | undefined): void {
    this.profile = profile;
    this.shell.palette = paletteOf(profile);
    this.shell.title = profile ? `${this.title} · ${profile.name}` : this.title;
  }

  private form(edited: Profile | undefined, onSaved: (profile: Profile) => void): Page {
    const { ProfileForm } = load('./profile-form.js') as typeof Form;
    return new ProfileForm(this.services.profiles, edited, onSaved, () => this.shell.pop());
  }

  private editProfile(edited: Profile | undefined): void {
    this.backToBase();
    this.shell.push(
      this.form(edited, (profile) => {
        if (edited || !this.gamePage) this.wear(profile);
        else this.nextProfile = profile;
        this.shell.pop();
      }),
    );
  }

  private showCurrentProfile(): void {
    if (this.profile) this.editProfile(this.profile);
    else this.chooseProfile(() => this.profile && this.editProfile(this.profile));
  }

  private menus(): Menu[] {
    const item = (label: string, run: () => void) => ({ label, run });
    const end = {
      ...item('End', () => this.endGame()),
      enabled: () => this.gamePage !== undefined,
    };
    // A guest's game has no profile to show.
    const current = {
      ...item('Current', () => this.showCurrentProfile()),
      enabled: () => this.profile !== undefined || !this.gamePage,
    };
    return [
      { label: 'Game', items: [item('New', () => this.newGame()), end, ...this.extraGameItems] },
      {
        label: 'Profile',
        items: [current, item('New', () => this.editProfile(undefined))],
      },
      {
        label: 'Report',
        items: [
          item('Statistics', () => this.report('statistics')),
          item('History', () => this.report('history')),
          item('Best scores', () => this.report('best')),
        ],
      },
      item('Exit', () => this.exit()),
    ];
  }
}
