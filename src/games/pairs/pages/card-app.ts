import type { Session } from '../../../command/session.js';
import type { Profile } from '../../../records/profiles.js';
import type { ReportName } from '../../../reports/pages/open-report.js';
import type { Menu, MenuItem } from '../../../terminal/widgets/menu-bar.js';
import type { Page } from '../../../terminal/widgets/page.js';
import { paletteOf } from '../../../terminal/widgets/palette.js';
import type { Shell } from '../../../terminal/widgets/shell.js';
import type { GameActions, GamePage } from './game-page.js';
import { ProfileForm } from './profile-form.js';
import { ProfilePicker } from './profile-picker.js';

/** All that surrounds a card game: its menus, who is playing, and the way between pages. */
export abstract class CardApp {
  protected readonly shell: Shell;
  protected abstract readonly name: string;
  protected abstract readonly title: string;
  protected abstract readonly home: Page;
  protected abstract readonly guestsAllowed: boolean;
  protected readonly extraGameItems: readonly MenuItem[] = [];
  private gamePage: GamePage | undefined;
  /** Made during a game, which stays with the profile that began it. */
  private nextProfile: Profile | undefined;

  constructor(
    protected readonly session: Session,
    readonly exit: () => void,
  ) {
    this.shell = session.shell;
  }

  get profile(): Profile | undefined {
    return this.session.profile;
  }

  abstract newGame(): void;
  protected abstract makeGamePage(actions: GameActions): GamePage;

  open(): void {
    this.shell.reset(this.home, { title: this.title, menus: this.menus() });
    this.playAs(this.profile);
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
      this.playAs(profile);
      then?.();
    };
    const create = () => this.shell.push(this.form(undefined, choose));
    const profiles = this.session.profiles.list();
    const { guestsAllowed } = this;
    const back = () => this.shell.pop();
    this.backToBase();
    if (profiles.length === 0) return create();

    this.shell.push(
      new ProfilePicker(profiles, this.profile, { choose, create, back, guestsAllowed }),
    );
  }

  report(report: ReportName): void {
    this.backToBase();
    this.gamePage?.onCovered();
    const { session, name } = this;
    void this.shell.pushWhenReady(async () =>
      (await import('../../../reports/pages/open-report.js')).reportPage(report, session, name),
    );
  }

  /** Back to the game if there is one, else home. */
  protected backToBase(): void {
    this.shell.backTo(this.gamePage ?? this.home);
  }

  private endGame(): void {
    this.gamePage = undefined;
    this.shell.backTo(this.home);
    if (this.nextProfile) this.playAs(this.nextProfile);
    this.nextProfile = undefined;
  }

  private playAs(profile: Profile | undefined): void {
    this.session.profile = profile;
    this.shell.palette = paletteOf(profile);
    this.shell.title = profile ? `${this.title} · ${profile.name}` : this.title;
  }

  private form(edited: Profile | undefined, onSaved: (profile: Profile) => void): Page {
    return new ProfileForm(this.session.profiles, edited, onSaved, () => this.shell.pop());
  }

  private editProfile(edited: Profile | undefined): void {
    this.backToBase();
    this.shell.push(
      this.form(edited, (profile) => {
        if (edited || !this.gamePage) this.playAs(profile);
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
