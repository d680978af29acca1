import { GAME_TITLES, playerNames, type PastGame } from './history.js';
import type { Profile } from './profiles.js';
import type { Step } from './recording.js';
import { clockText, dateText, fineClockText, NO_VALUE, secondsText } from './wording.js';

/** A column of a table, inside a game or printed by a command. */
export interface Column<Row> {
  readonly title: string;
  readonly text: (row: Row) => string;
  readonly right?: boolean;
}

export function figure<Row>(title: string, value: (row: Row) => string | number): Column<Row> {
  return { title, text: (row) => String(value(row)), right: true };
}

export function historyColumns(
  profiles: readonly Profile[],
  durationTitle = 'Duration',
): Column<PastGame>[] {
  const playerOf = playerNames(profiles);
  return [
    { title: 'Profile', text: (game) => playerOf(game) ?? NO_VALUE },
    { title: 'Game', text: ({ game }) => GAME_TITLES[game] },
    { title: 'Date', text: ({ startedAt }) => dateText(startedAt) },
    figure(durationTitle, ({ durationMs }) => clockText(durationMs)),
    figure('Score', ({ score }) => score),
    figure('Levels', ({ levels }) => levels),
  ];
}

export function stepColumns({ game }: PastGame): Column<Step>[] {
  return [
    figure('Step', ({ number }) => number),
    figure(game === 'arrows' ? 'Round' : 'Level', ({ level }) => level),
    { title: game === 'arrows' ? 'Press' : 'Click', text: ({ move }) => move },
    figure('Time', ({ durationMs }) => secondsText(durationMs)),
    figure('Game time', ({ atMs }) => fineClockText(atMs)),
  ];
}

/** One line that says which game this is. */
export function gameHeading(game: PastGame, profiles: readonly Profile[]): string {
  const parts = [GAME_TITLES[game.game], playerNames(profiles)(game), dateText(game.startedAt)];
  return [...parts, `score ${game.score}`].filter(Boolean).join(' · ');
}
