import { gameJournals } from '../../records/files/game-journal.js';
import type { StoreContext } from '../../records/files/home.js';
import { RankingJournal } from '../../records/files/ranking-journal.js';
import { findBestScore } from '../sequence/best-score.js';
import type { Mode } from '../sequence/mode.js';
import type { ArrowsServices } from './console.js';

/** What the console needs of the data folder. */
export function storedServices(
  store: StoreContext,
  modes: readonly Mode[],
  profileId?: string,
): Omit<ArrowsServices, 'nextSeed'> {
  return {
    ranking: new RankingJournal(store),
    startLog: gameJournals(store),
    profileId,
    modes,
    bestScore: ({ game, league }) =>
      findBestScore({
        home: store.home,
        game,
        league,
        profileId: profileId ?? null,
        before: new Date().toISOString(),
      }),
  };
}
