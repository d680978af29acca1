import type { Session } from '../../command/session.js';
import { UsageError } from '../../errors/failure.js';
import { fieldsOf } from '../../errors/fields.js';
import type { StoredChoices } from '../../records/files/choice-files.js';
import { Choices } from '../pairs/choices.js';
import { type AnyTheme } from '../pairs/rules/themes.js';
import { flaggedTheme, type CardFlags } from '../pairs/theme-list.js';
import { levelsOf, MATCH_LEVELS, matchLimit } from './rules/levels.js';
import type { MatchSettings } from './rules/types.js';

export interface MatchFlags extends CardFlags {
  readonly level?: number;
  readonly upTo?: number;
}

export interface Levels {
  readonly first: number;
  readonly last: number;
}

export interface MatchChoice {
  readonly theme: AnyTheme;
  readonly levels: Levels;
}

const ALL_LEVELS = { first: 1, last: MATCH_LEVELS };
const USUAL_THEME = 'favourites';

export function settingsOf({ theme, levels: { first, last } }: MatchChoice): MatchSettings {
  const part = {
    ...(first > 1 && { firstLevel: first }),
    ...(last < MATCH_LEVELS && { lastLevel: last }),
  };
  return { theme, ...part };
}

/** The chosen levels, as far as the theme can fill them. */
export function playedLevels(choice: MatchChoice): Levels {
  return levelsOf(settingsOf(choice));
}

function recallLevels(stored: StoredChoices): Partial<MatchChoice> {
  const { first, last } = fieldsOf(stored.levels);
  const isLevel = (value: unknown): value is number =>
    Number.isInteger(value) && Number(value) >= 1 && Number(value) <= MATCH_LEVELS;
  return isLevel(first) && isLevel(last) && first <= last ? { levels: { first, last } } : {};
}

function flaggedLevels({ level, upTo }: MatchFlags): Levels | undefined {
  if (level === undefined && upTo === undefined) return undefined;
  const [first, last] = [level ?? 1, upTo ?? MATCH_LEVELS];
  if (first <= last) return { first, last };
  throw new UsageError(
    `--level ${first} comes after --up-to ${last}. Give --level from 1 to ${last}, or --up-to from ${first} to ${MATCH_LEVELS}.`,
  );
}

export function matchChoices(
  session: Session,
  flags: MatchFlags,
  themes: readonly AnyTheme[],
): Choices<MatchChoice> {
  const [theme, levels] = [flaggedTheme(themes, flags), flaggedLevels(flags)];
  const choices = new Choices<MatchChoice>(session, {
    game: 'match',
    themes,
    usual: { theme: USUAL_THEME, levels: ALL_LEVELS },
    flags: { theme, levels },
    recall: recallLevels,
  });
  const { last } = playedLevels(choices.values);
  if (levels && levels.first > last)
    throw new UsageError(
      `${matchLimit(choices.theme)} Give --level from 1 to ${last}, or another --theme.`,
    );
  return choices;
}
