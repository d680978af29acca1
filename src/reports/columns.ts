import { playerNames, type PastGame } from '../records/history.js';
import type { Profile } from '../records/profiles.js';
import type { MoveRow } from '../records/recording.js';
import { clockText, dateText, fineClockText, NO_VALUE, secondsText } from '../records/wording.js';
import { figure, type Column } from '../terminal/column.js';

export function historyColumns(
  profiles: readonly Profile[],
  durationTitle = 'Duration',
): Column<PastGame>[] {
  const playerOf = playerNames(profiles);
  return [
    { title: 'Profile', text: (game) => playerOf(game) ?? NO_VALUE },
    { title: 'Game', text: ({ game }) => game.title },
    { title: 'Date', text: ({ startedAt }) => dateText(startedAt) },
    figure(durationTitle, ({ durationMs }) => clockText(durationMs)),
    figure('Score', ({ score }) => score),
    figure('Levels', ({ levels }) => levels),
  ];
}

export function stepColumns({ game }: PastGame): Column<MoveRow>[] {
  return [
    figure('Step', ({ number }) => number),
    figure(game.headings.level, ({ level, stage }) => stage ?? level),
    { title: game.headings.move, text: ({ move }) => move },
    figure('Time', ({ durationMs }) => secondsText(durationMs)),
    figure('Game time', ({ atMs }) => fineClockText(atMs)),
  ];
}

/** One line that says which game this is. */
export function gameHeading(game: PastGame, profiles: readonly Profile[]): string {
  const parts = [game.game.title, playerNames(profiles)(game), dateText(game.startedAt)];
  return [...parts, `score ${game.score}`].filter(Boolean).join(' · ');
}
