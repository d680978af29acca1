import type { GameSummary } from './game-log.js';
import type { Profile } from './profiles.js';
import type { Recording } from './recording.js';

export const GAME_NAMES = ['arrows', 'couples', 'match'] as const;
export type GameName = (typeof GAME_NAMES)[number];

export const GAME_TITLES: Record<GameName, string> = {
  arrows: 'Arrows',
  couples: 'Couples',
  match: 'Match',
};

/** A row of the history. */
export interface PastGame extends GameSummary {
  readonly id: string;
  readonly game: GameName;
  readonly profileId: string | null;
  readonly startedAt: string;
  /** The settings in a few words. */
  readonly setup: string;
  /** False while it is being played, and for good if the program was killed. */
  readonly ended: boolean;
}

export interface OpenedGame {
  readonly summary: PastGame;
  readonly recording: Recording;
}

/** Where past games are kept. A file that cannot be read is reported and left out. */
export interface GameArchive {
  /** Newest first. */
  list(): PastGame[];
  open(id: string): OpenedGame | null;
}

export interface GameFilter {
  readonly game?: GameName;
  readonly profile?: Profile;
}

export function filterGames(games: readonly PastGame[], { game, profile }: GameFilter): PastGame[] {
  return games
    .filter((past) => game === undefined || past.game === game)
    .filter((past) => profile === undefined || past.profileId === profile.id);
}

const BEST_SCORES = 10;

/** Best first. Of equal scores the quicker game wins, and then the older. */
export function bestScores(games: readonly PastGame[]): PastGame[] {
  return games
    .filter(({ score }) => score > 0)
    .reverse()
    .sort((a, b) => b.score - a.score || a.durationMs - b.durationMs)
    .slice(0, BEST_SCORES);
}

/** Looks up who played a game: null for a guest, and for a profile that cannot be read. */
export function playerNames(profiles: readonly Profile[]): (game: PastGame) => string | null {
  const names = new Map<string | null, string>(profiles.map(({ id, name }) => [id, name]));
  return ({ profileId }) => names.get(profileId) ?? null;
}
