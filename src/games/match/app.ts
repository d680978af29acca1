import type { Session } from '../../command/session.js';
import type { Profile } from '../../records/profiles.js';
import { capitalised } from '../../records/wording.js';
import { QuestionPage } from '../../terminal/widgets/question-page.js';
import type { Choices } from '../pairs/choices.js';
import { CardApp } from '../pairs/pages/card-app.js';
import type { GameActions } from '../pairs/pages/game-page.js';
import { themeName } from '../pairs/rules/themes.js';
import { type MatchChoice, settingsOf, playedLevels } from './choices.js';
import { MatchHome, type MatchThemes } from './home-page.js';
import { MatchPage } from './match-page.js';
import { levelsText } from './rules/levels.js';
import { stoppedLevel } from './stopped-level.js';

export class MatchApp extends CardApp {
  protected readonly name = 'match';
  protected readonly title = 'Match the Picture';
  protected readonly home: MatchHome = new MatchHome(this, this.session.profiles);
  protected readonly guestsAllowed = false;

  constructor(
    session: Session,
    exit: () => void,
    readonly themes: MatchThemes,
    readonly choices: Choices<MatchChoice>,
  ) {
    super(session, exit);
  }

  /** Whether Play might deal one of these children something else than the title page shows. */
  differsFor(profiles: readonly Profile[]): boolean {
    const shown = this.describeChoices(this.profile);
    return profiles.some((profile) => this.describeChoices(profile) !== shown);
  }

  newGame(): void {
    this.chooseProfile(() => {
      if (!this.mayOffer) return this.startGame();
      this.shell.holdKeys();
      void this.shell
        .whenReady(
          () => this.levelToOffer(),
          (level) => this.offer(level),
        )
        .then(() => this.shell.releaseKeys());
    });
  }

  /** No question comes first, so the offer stands among the game's keys. */
  startAtOnce(): void {
    const offered = this.mayOffer ? this.levelToOffer() : undefined;
    this.startGame((actions) => {
      const page = this.makeGamePage(actions);
      void offered?.then((level) => level && page.offer(level, () => this.startAt(level)));
      return page;
    });
  }

  protected makeGamePage(actions: GameActions, first?: number): MatchPage {
    this.choices.remember();
    const { theme, levels } = this.choices.values;
    const settings = settingsOf({ theme, levels: { ...levels, first: first ?? levels.first } });
    return new MatchPage(actions, this.session, settings);
  }

  protected override describeChoices(profile: Profile | undefined): string {
    const choice = this.choices.valuesFor(profile);
    const { first, last } = playedLevels(choice);
    return `${capitalised(themeName(choice.theme))}, ${levelsText(first, last)}`;
  }

  private get mayOffer(): boolean {
    return !this.session.seeded && !this.choices.given.levels;
  }

  private async levelToOffer(): Promise<number | undefined> {
    const { profile } = this;
    const { first, last } = playedLevels(this.choices.values);
    const level = profile && (await stoppedLevel(await this.session.archive(), profile, first));
    return level && level <= last ? level : undefined;
  }

  private offer(level: number | undefined): void {
    if (!level) return this.startGame();
    const { first } = playedLevels(this.choices.values);
    const answers = [
      { label: `Level ${level}`, run: () => this.startAt(level) },
      { label: `Level ${first}`, run: () => this.startGame() },
    ];
    const words = `${this.profile?.name} stopped at level ${level} last time. Go on from there, or start again?`;
    this.shell.push(new QuestionPage('Welcome back!', words, answers, () => this.backToBase()));
  }

  private startAt(level: number): void {
    this.startGame((actions) => this.makeGamePage(actions, level));
  }
}
