/** How a game stands. It can be asked for at any moment, not only at the end. */
export interface Outcome {
  readonly score: number;
  /** Levels or rounds cleared. */
  readonly levels: number;
  readonly over: boolean;
  /** In a game for several, each player's points. The score is then the greatest of them. */
  readonly scores?: readonly number[];
}

/**
 * A game, as pure functions of its state. Time is whole milliseconds since the start, with
 * pauses left out.
 */
export interface Rules<Settings, State, Move, View> {
  readonly name: string;
  /** Rises whenever the same record would play out differently. */
  readonly version: number;
  start(settings: Settings, seed: number): State;
  /** Returns the very same state when the move does nothing. */
  play(state: State, move: Move, at: number): State;
  /** When the game next changes without a move, or null if it only waits. */
  deadline(state: State): number | null;
  /** What happens at that deadline. */
  expire(state: State): State;
  /** What the player may see, and nothing more. */
  view(state: State, at: number): View;
  outcome(state: State): Outcome;
}
