import { bestScores, type GameArchive, type PastGame } from '../../records/history.js';
import type { ProfileBook } from '../../records/profiles.js';
import { figure, type Column } from '../../terminal/column.js';
import type { Page } from '../../terminal/widgets/page.js';
import type { Shell } from '../../terminal/widgets/shell.js';
import { historyColumns } from '../columns.js';
import { Filters } from './filters.js';
import { GamesPage } from './games-page.js';
import { PlaybackPage } from './playback-page.js';
import { StatisticsPage } from './statistics-page.js';
import { StepsPage } from './steps-page.js';

export type ReportName = 'statistics' | 'history' | 'best';

interface ReportSources {
  readonly shell: Shell;
  readonly profiles: ProfileBook;
  archive(): Promise<GameArchive>;
}

/** The page of a report, at first on the games of one kind. */
export async function reportPage(
  report: ReportName,
  sources: ReportSources,
  game: string,
): Promise<Page> {
  const { shell } = sources;
  const archive = await sources.archive();
  const profiles = sources.profiles.list();
  const filters = new Filters(archive, profiles, game);
  const back = () => shell.pop();
  if (report === 'statistics') return new StatisticsPage(filters, back);

  const open = ({ id }: PastGame) => {
    const opened = archive.open(id);
    if (!opened) return;
    const playBack = (fromMs: number) =>
      void shell.pushWhenReady(() => PlaybackPage.of(opened, profiles, { fromMs, back }));
    shell.push(new StepsPage(opened, profiles, playBack, back));
  };
  const columns = historyColumns(profiles);
  const history = (games: PastGame[]) => ({ columns, rows: games });
  const best = (games: PastGame[]) => {
    const rows = bestScores(games);
    const place = figure('', (row: PastGame) => `${rows.find(({ id }) => id === row.id)?.place}.`);
    const setup: Column<PastGame> = { title: 'Setup', text: (row) => row.setup };
    return {
      columns: [place, ...columns.filter(({ title }) => title !== 'Date'), setup],
      rows,
    };
  };
  const [heading, table] = report === 'best' ? ['Best scores', best] : ['History', history];
  return new GamesPage(heading, filters, table, { open, back });
}
