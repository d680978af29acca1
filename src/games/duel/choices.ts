import type { Profile, ProfileBook } from '../../records/profiles.js';
import { capitalised } from '../../records/wording.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { mostPairs, themeName, type AnyTheme } from '../pairs/rules/themes.js';
import { DUEL_PAIRS, DUEL_PLAYERS, DUEL_SKILLS, type DuelSkill } from './rules/limits.js';
import { pairsRange } from './rules/rules.js';
import type { DuelPlayer, DuelSettings } from './rules/types.js';
import { COMPUTER, entrantOf, GUESTS, seated, type Entrant } from './seating.js';

/** Says what a theme with too few pictures for so many pairs allows, or null. */
export function themeLimit(theme: AnyTheme, pairs: number): string | null {
  const { min, max } = pairsRange(theme);
  if (pairs <= max) return null;
  const has = `${capitalised(themeName(theme))} has ${mostPairs(theme)} different pictures`;
  return max < min ? `${has}, and a duel needs ${min}.` : `${has}: enough for ${max} pairs.`;
}

/** What has been chosen for the next duel. */
export class DuelChoices {
  skill: DuelSkill = 'easy';
  /** It is kept while a theme allows fewer. */
  wantedPairs: number = DUEL_PAIRS.usual;
  private profiles: readonly Profile[];
  private chosenIds: string[] = [];
  /** With these players. */
  private duelsStarted = 0;

  constructor(
    private readonly book: ProfileBook,
    readonly themes: ThemeChooser,
  ) {
    this.profiles = book.list();
  }

  /** Everyone who can be chosen. */
  get entrants(): Entrant[] {
    return [...this.profiles.map(entrantOf), COMPUTER, ...GUESTS];
  }

  /** In the order in which they were chosen, which is that of their turns. */
  get chosen(): Entrant[] {
    const { entrants } = this;
    return this.chosenIds.flatMap((chosenId) => entrants.filter(({ id }) => id === chosenId));
  }

  get players(): DuelPlayer[] {
    return seated(this.chosen, this.skill);
  }

  get pairs(): number {
    return Math.max(DUEL_PAIRS.min, Math.min(this.wantedPairs, mostPairs(this.themes.chosen)));
  }

  /** Why a duel cannot start yet, or null. */
  get problem(): string | null {
    const { length } = this.chosen;
    if (length >= DUEL_PLAYERS.min) return themeLimit(this.themes.chosen, this.pairs);
    return length === 0 ? 'Choose two players first.' : 'Choose one more player first.';
  }

  /** Reads the profiles again. Returns those that have been made since. */
  refresh(): Entrant[] {
    const known = new Set(this.profiles.map(({ id }) => id));
    this.profiles = this.book.list();
    return this.profiles.filter(({ id }) => !known.has(id)).map(entrantOf);
  }

  /** Gives a seat, or takes it back. Returns false if none is free. */
  toggle({ id }: Entrant): boolean {
    const ids = this.chosen.map((each) => each.id);
    const next = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
    if (next.length > DUEL_PLAYERS.max) return false;
    this.chosenIds = next;
    this.duelsStarted = 0;
    return true;
  }

  stepPairs(by: number): void {
    const { min, max } = pairsRange(this.themes.chosen);
    this.wantedPairs = Math.max(min, Math.min(max, this.pairs + by));
  }

  stepSkill(by: number): void {
    this.skill = DUEL_SKILLS[DUEL_SKILLS.indexOf(this.skill) + by] ?? this.skill;
  }

  /** In each rematch the next player starts. */
  nextSettings(): DuelSettings {
    const { players, pairs } = this;
    const firstSeat = this.duelsStarted++ % players.length;
    return { players, pairs, theme: this.themes.chosen, firstSeat };
  }
}
