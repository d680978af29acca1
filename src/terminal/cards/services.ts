import type { StartGameLog } from '../../app/game-log.js';
import type { GameArchive } from '../../app/history.js';
import type { ProfileBook } from '../../app/profiles.js';

/** What the card games need from outside the terminal. */
export interface Services {
  readonly profiles: ProfileBook;
  readonly startLog: StartGameLog;
  readonly nextSeed: () => number;
  readonly archive: () => Promise<GameArchive>;
}
