import type { Rounds, RoundsHost } from './live-rounds.js';

/** A way to play that the LCD's menu offers beside its own. */
export interface Mode {
  /** As `--mode` and a scenario's `mode:` have it. */
  readonly name: string;
  readonly about: () => string;
  /** Whose journals hold its best scores, and in which league. */
  readonly game: string;
  readonly league: string;
  start(host: RoundsHost): Rounds;
}
