/** What is known of a game before its first move. */
export interface GameStart<Settings> {
  readonly game: string;
  readonly rulesVersion: number;
  readonly settings: Settings;
  readonly seed: number;
  readonly profileId: string | null;
}

export interface GameSummary {
  readonly score: number;
  readonly levels: number;
  readonly durationMs: number;
  readonly scores?: readonly number[];
}

/** Takes down one game as it is played. It never throws: play goes on without a disk. */
export interface GameLog<Move> {
  move(at: number, move: Move): void;
  end(summary: GameSummary): void;
  /** In place of `end`, for a game that is to leave no record. */
  discard?(): void;
}

export type StartGameLog = <Settings, Move>(start: GameStart<Settings>) => GameLog<Move>;
