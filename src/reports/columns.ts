import { playerNames, type PastGame } from '../records/history.js';
import type { Profile } from '../records/profiles.js';
import type { MoveRow } from '../records/recording.js';
import {
  capitalised,
  clockText,
  dateText,
  fineClockText,
  NO_VALUE,
  secondsText,
} from '../records/wording.js';
import { figure, type Column } from '../terminal/column.js';

/** Who played: in a game for several that is seen through no one's eyes, all of them. */
function playersText(profiles: readonly Profile[]): (game: PastGame) => string | null {
  const playerOf = playerNames(profiles);
  return (game) =>
    playerOf(game) ??
    (game.players
      .map(({ name, profileId }) => playerOf({ ...game, profileId }) ?? name)
      .join(', ') ||
      null);
}

/** A game that is ranked apart is marked, beside its short name so that the table stays narrow. */
function gameText({ game, league }: PastGame): string {
  const mark = league.replace(/(?<=\d) to (?=\d)/, '-');
  return mark ? `${capitalised(game.name)}, ${mark}` : game.title;
}

export function historyColumns(
  profiles: readonly Profile[],
  durationTitle = 'Duration',
): Column<PastGame>[] {
  const playerOf = playersText(profiles);
  return [
    { title: 'Profile', text: (game) => playerOf(game) ?? NO_VALUE },
    { title: 'Game', text: gameText },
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
  const parts = [gameText(game), playerNames(profiles)(game), dateText(game.startedAt)];
  const points = game.players.map(({ name, score }) => `${name} ${score}`).join(', ');
  return [...parts, points || `score ${game.score}`].filter(Boolean).join(' · ');
}
