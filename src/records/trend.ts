import { language, t, term } from '../language/language.js';
import { type GameFilter, hasDates } from './history.js';
import { mean, meansBy, type Measure, type Series } from './progress.js';
import type { RecordedGame } from './recorded-game.js';
import { clockText, tenthsText } from './wording.js';

const FEWEST_DAYS = 3;
/** A change must be this large, and this share of where it started, to be more than chance. */
const LEAST_CHANGE = { forgotten: 1, longest: 0.5, durationMs: 2000 };
const LEAST_SHARE = 0.2;

function daysOf(series: Series): number {
  return meansBy('day', series, 'turns').length;
}

/** The one that says most: the hardest with enough days, or else the one with the most. */
export function mostTelling(all: readonly Series[]): Series | undefined {
  const merit = (series: Series) => Math.min(FEWEST_DAYS, daysOf(series));
  return all.toSorted((a, b) => merit(a) - merit(b)).at(-1);
}

/** The first third of the days against the last third. `direction` is 0 for no clear change. */
function change(series: Series, measure: Measure & keyof typeof LEAST_CHANGE) {
  const days = meansBy('day', series, measure).map(({ value }) => value);
  const third = Math.round(days.length / 3);
  const [from, to] = [mean(days.slice(0, third)), mean(days.slice(-third))];
  const least = Math.max(LEAST_CHANGE[measure], measure === 'longest' ? 0 : LEAST_SHARE * from);
  const text = measure === 'durationMs' ? clockText : tenthsText;
  return {
    direction: Math.abs(to - from) < least ? 0 : Math.sign(to - from),
    words: t.progress.change(text(from), text(to), days.length),
    now: to,
  };
}

function spanTrend(name: string, series: Series): string {
  const { direction, words, now } = change(series, 'longest');
  if (direction === 0) return t.progress.spanSteady(name, series.task, tenthsText(now));
  return (direction > 0 ? t.progress.spanRose : t.progress.spanFell)(name, series.task, words);
}

function cardTrend(name: string, series: Series): string {
  const [forgotten, time] = [change(series, 'forgotten'), change(series, 'durationMs')];
  const { task } = series;
  if (forgotten.direction < 0) return t.progress.better(name, task, forgotten.words);
  if (forgotten.direction > 0) return t.progress.worse(name, task, forgotten.words);
  if (time.direction < 0) return t.progress.quicker(name, task, time.words);
  return forgotten.now < 1
    ? t.progress.mastered(name, task)
    : t.progress.steady(name, task, tenthsText(forgotten.now));
}

/** One plain sentence on how a player is getting on at a task. */
export function trendSentence(name: string, series: Series): string {
  const days = daysOf(series);
  if (days < FEWEST_DAYS) return t.progress.tooFewDays(name, series.task, days, FEWEST_DAYS);
  return 'longest' in series.rows[0].result ? spanTrend(name, series) : cardTrend(name, series);
}

/** "Couples, Match or Span". */
export function titlesWithProgress(games: readonly RecordedGame[]): string {
  const titles = games.filter(({ showsProgress }) => showsProgress).map(({ title }) => term(title));
  // British English has no comma before the "or".
  return new Intl.ListFormat(`${language}-GB`, { type: 'disjunction' }).format(titles);
}

/** For the command, whose flags can narrow it in ways that the page cannot. */
export function noProgressText(games: readonly RecordedGame[], filter: GameFilter): string {
  const any = titlesWithProgress(games);
  const { game, profile } = filter;
  if (game && !game.showsProgress) return `${game.title} has no part in progress. Choose ${any}.`;
  const by = profile ? ` by ${profile.name}` : '';
  return `Too little to tell: nothing has been finished${by} in ${game?.title ?? any}${hasDates(filter) ? ' on those dates' : ''}.`;
}
