import type { GameSummary } from '../engine/game-log.js';
import type { Profile } from './profiles.js';
import type { RecordedGame } from './recorded-game.js';
import type { Recording } from './recording.js';

/** A row of the history. */
export interface PastGame extends GameSummary {
  readonly id: string;
  readonly game: RecordedGame;
  readonly profileId: string | null;
  readonly startedAt: string;
  /** The settings in a few words. */
  readonly setup: string;
  readonly league: string;
  /** False while it is being played, and for good if the program was killed. */
  readonly ended: boolean;
}

export interface OpenedGame {
  readonly summary: PastGame;
  readonly recording: Recording;
}

/** Where past games are kept. A file that cannot be read is reported and left out. */
export interface GameArchive {
  /** The table of games. */
  readonly games: readonly RecordedGame[];
  /** Newest first. */
  list(): PastGame[];
  open(id: string): OpenedGame | null;
}

export interface GameFilter {
  readonly game?: RecordedGame;
  readonly profile?: Profile;
}

export function filterGames(games: readonly PastGame[], { game, profile }: GameFilter): PastGame[] {
  return games
    .filter((past) => game === undefined || past.game === game)
    .filter((past) => profile === undefined || past.profileId === profile.id);
}

const BEST_SCORES = 10;

export interface RankedGame extends PastGame {
  /** From 1, within its league. */
  readonly place: number;
}

/** League by league, best first. Of equal scores the quicker game wins, and then the older. */
export function bestScores(games: readonly PastGame[]): RankedGame[] {
  const ranked = games
    .filter(({ score }) => score > 0)
    .reverse()
    .sort((a, b) => b.score - a.score || a.durationMs - b.durationMs);
  return [...new Set(ranked.map(({ league }) => league))].sort().flatMap((league) =>
    ranked
      .filter((game) => game.league === league)
      .slice(0, BEST_SCORES)
      .map((game, index) => ({ ...game, place: index + 1 })),
  );
}

/** Looks up who played a game: null for a guest, and for a profile that cannot be read. */
export function playerNames(profiles: readonly Profile[]): (game: PastGame) => string | null {
  const names = new Map<string | null, string>(profiles.map(({ id, name }) => [id, name]));
  return ({ profileId }) => names.get(profileId) ?? null;
}
