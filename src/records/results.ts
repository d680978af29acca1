/** A board of cards that was cleared. */
export interface LevelCleared {
  readonly level: number;
  /** In a few words, what sets such a board apart from the usual one of its level. */
  readonly kind?: string;
  readonly pairs: number;
  readonly turns: number;
  /** The turns that a perfect memory needs, on average. */
  readonly par: number;
  /** Turns whose two cards differ. */
  readonly mistakes: number;
  /** The mistakes that a perfect memory would have avoided. */
  readonly forgotten: number;
  readonly durationMs: number;
}

/** A test of span that was finished. */
export interface SpanFound {
  readonly longest: number;
}

export type Result = LevelCleared | SpanFound;
