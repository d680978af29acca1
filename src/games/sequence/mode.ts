import type { Game } from '../../command/game.js';
import type { RecordedGame } from '../../records/recorded-game.js';
import type { Rounds, RoundsHost } from './live-rounds.js';

/** A way to play that the LCD's menu offers beside its own. */
export interface Mode {
  /** As `--mode` and a scenario's `mode:` have it. */
  readonly name: string;
  readonly about: string;
  /** Whose journals hold its best scores, and in which league. */
  readonly game: string;
  readonly league: string;
  start(host: RoundsHost): Rounds;
}

/** The entry of a game that is played on the LCD and buttons. */
export interface ModeGame extends Game {
  readonly modeNames: readonly string[];
  modes(): Promise<readonly Mode[]>;
}

export function modeGames(games: readonly RecordedGame[]): ModeGame[] {
  return games.filter((game): game is ModeGame => 'modes' in game);
}

export async function loadModes(games: readonly RecordedGame[]): Promise<Mode[]> {
  return (await Promise.all(modeGames(games).map((game) => game.modes()))).flat();
}
