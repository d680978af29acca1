import {
  figure,
  gameHeading,
  historyColumns,
  stepColumns,
  type Column,
} from '../../app/columns.js';
import {
  bestScores,
  filterGames,
  GAME_NAMES,
  GAME_TITLES,
  playerNames,
  type GameName,
  type PastGame,
} from '../../app/history.js';
import { statistics } from '../../app/statistics.js';
import { capitalised, GENDER_LABELS, NO_VALUE, statisticsLines } from '../../app/wording.js';
import { dataHome } from '../../store/home.js';
import { JournalArchive } from '../../store/journal-archive.js';
import { ProfileFiles } from '../../store/profile-files.js';
import { RankingJournal } from '../../store/ranking-journal.js';
import { gameNamed, profileNamed } from '../look-up.js';
import { say } from '../messages.js';
import { printReport, tableText, type FormatOptions } from '../report-formats.js';

export interface ReportOptions extends FormatOptions {
  readonly profile?: string;
  readonly game?: GameName;
}

function openData({ game, profile }: ReportOptions) {
  const store = { home: dataHome(), warn: say };
  const profiles = new ProfileFiles(store).list();
  const filter = { game, profile: profileNamed(profiles, profile) };
  return { store, profiles, filter, archive: new JournalArchive(store) };
}

function tableOr<Row>(whenEmpty: string, columns: Column<Row>[], rows: readonly Row[]) {
  return () => (rows.length === 0 ? whenEmpty : tableText(columns, rows));
}

export function printProfiles(options: ReportOptions): void {
  const { archive, profiles, filter } = openData(options);
  const games = archive.list();
  const rows = (filter.profile ? [filter.profile] : profiles).map((profile) => ({
    ...profile,
    games: filterGames(games, { ...filter, profile }).length,
  }));
  const text = tableOr<(typeof rows)[number]>(
    'No profiles yet. Make one in "memoruno match".',
    [
      { title: 'Name', text: ({ name }) => name },
      { title: 'Gender', text: ({ gender }) => GENDER_LABELS[gender] },
      figure('Age', ({ age }) => age),
      { title: 'Colour', text: ({ colour }) => capitalised(colour) },
      figure('Games', (row) => row.games),
    ],
    rows,
  );
  printReport({ rows, fields: ['id', 'name', 'gender', 'age', 'colour', 'games'], text }, options);
}

export function printStatistics(options: ReportOptions): void {
  const { archive, profiles, filter } = openData(options);
  const figures = statistics(archive.list(), profiles, filter);
  const fields = Object.keys(figures) as (keyof typeof figures)[];
  const text = () =>
    tableText<[string, string]>(
      [{ title: 'Statistics', text: ([label]) => label }, figure('', ([, value]) => value)],
      statisticsLines(figures),
    );
  printReport({ rows: [figures], fields, json: figures, text }, options);
}

const GAME_FIELDS = [
  'id',
  'game',
  'profile',
  'profileId',
  'startedAt',
  'durationMs',
  'score',
  'levels',
  'setup',
  'ended',
] as const;

function gameRow(past: PastGame, profile: string | null) {
  const { id, game, profileId, startedAt, durationMs, score, levels, setup, ended } = past;
  return { id, game, profile, profileId, startedAt, durationMs, score, levels, setup, ended };
}

export function printHistory(options: ReportOptions): void {
  const { archive, profiles, filter } = openData(options);
  const playerOf = playerNames(profiles);
  const rows = filterGames(archive.list(), filter).map((game) => gameRow(game, playerOf(game)));
  // The shorter title keeps the table within 80 columns.
  const columns = [
    { title: 'ID', text: ({ id }: PastGame) => id },
    ...historyColumns(profiles, 'Time'),
  ];
  printReport(
    { rows, fields: GAME_FIELDS, text: tableOr('No games yet.', columns, rows) },
    options,
  );
}

export function printSteps(id: string, options: ReportOptions): void {
  const { archive, profiles, filter } = openData(options);
  const { summary, recording } = gameNamed(archive, id, filter);
  const { seed, settings } = recording;
  const steps = recording.steps();
  const table = tableOr('No steps were made.', stepColumns(summary), steps);
  printReport(
    {
      rows: steps,
      fields: ['number', 'level', 'move', 'atMs', 'durationMs'],
      json: { ...gameRow(summary, playerNames(profiles)(summary)), seed, settings, steps },
      text: () => `${gameHeading(summary, profiles)}\n\n${table()}`,
    },
    options,
  );
}

interface RankingRow {
  readonly game: GameName;
  readonly place: number;
  readonly name: string | null;
  readonly score: number;
  readonly setup: string | null;
  readonly id: string | null;
}

export function printRanking(options: ReportOptions): void {
  const { store, archive, profiles, filter } = openData(options);
  const playerOf = playerNames(profiles);
  const games = filter.game === 'arrows' ? [] : archive.list();
  const entriesOf = (game: GameName): Omit<RankingRow, 'game' | 'place'>[] => {
    if (game !== 'arrows') {
      return bestScores(filterGames(games, { ...filter, game })).map((past) => {
        return { name: playerOf(past), score: past.score, setup: past.setup, id: past.id };
      });
    }
    // Arrows ranks initials, which belong to no profile.
    return (filter.profile ? [] : new RankingJournal(store).read()).map(({ initials, score }) => {
      return { name: score > 0 ? initials : null, score, setup: null, id: null };
    });
  };
  const rows = (filter.game ? [filter.game] : GAME_NAMES).flatMap((game) =>
    entriesOf(game).map((entry, index) => ({ game, place: index + 1, ...entry })),
  );
  const text = tableOr<RankingRow>(
    'No scores yet.',
    [
      { title: 'Game', text: ({ game }) => GAME_TITLES[game] },
      figure('Place', ({ place }) => place),
      { title: 'Name', text: ({ name }) => name ?? NO_VALUE },
      figure('Score', ({ score }) => score),
      { title: 'Setup', text: ({ setup }) => setup ?? '' },
      { title: 'ID', text: ({ id }) => id ?? '' },
    ],
    rows,
  );
  printReport({ rows, fields: ['game', 'place', 'name', 'score', 'setup', 'id'], text }, options);
}
