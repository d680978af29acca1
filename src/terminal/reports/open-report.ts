import { figure, historyColumns, type Column } from '../../app/columns.js';
import { bestScores, type GameName, type PastGame } from '../../app/history.js';
import type { Services } from '../cards/services.js';
import type { Shell } from '../widgets/shell.js';
import { Filters } from './filters.js';
import { GamesPage } from './games-page.js';
import { PlaybackPage } from './playback-page.js';
import { StatisticsPage } from './statistics-page.js';
import { StepsPage } from './steps-page.js';

export type ReportName = 'statistics' | 'history' | 'best';

/** Opens a report over the current page, at first on the games of one kind. */
export async function openReport(
  report: ReportName,
  shell: Shell,
  services: Services,
  game: GameName,
): Promise<void> {
  const archive = await services.archive();
  const profiles = services.profiles.list();
  const filters = new Filters(archive.list(), profiles, game);
  const back = () => shell.pop();
  if (report === 'statistics') return shell.push(new StatisticsPage(filters, back));

  const open = ({ id }: PastGame) => {
    const opened = archive.open(id);
    if (!opened) return;
    const playBack = (fromMs: number) =>
      shell.push(new PlaybackPage(opened, profiles, { fromMs, back }));
    shell.push(new StepsPage(opened, profiles, playBack, back));
  };
  const columns = historyColumns(profiles);
  const history = (games: PastGame[]) => ({ columns, rows: games });
  const best = (games: PastGame[]) => {
    const rows = bestScores(games);
    const place = figure('', (row: PastGame) => `${rows.indexOf(row) + 1}.`);
    const setup: Column<PastGame> = { title: 'Setup', text: (row) => row.setup };
    return {
      columns: [place, ...columns.filter(({ title }) => title !== 'Date'), setup],
      rows,
    };
  };
  const [heading, table] = report === 'best' ? ['Best scores', best] : ['History', history];
  shell.push(new GamesPage(heading, filters, table, { open, back }));
}
