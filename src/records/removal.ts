import { t, term } from '../language/language.js';
import { ChoiceFiles } from './files/choice-files.js';
import type { StoreContext } from './files/home.js';
import { filterGames, type GameArchive, type PastGame } from './history.js';
import type { Profile, ProfileBook } from './profiles.js';
import { dateText } from './wording.js';

/** What would go, in words for a question, and the deed. */
export interface Removal {
  readonly what: string;
  readonly note: string;
  /** Throws a Failure if a file cannot be removed. */
  run(): void;
}

/** A profile goes with the games that it played alone. Those with others are theirs too. */
export function profileRemoval(
  profile: Profile,
  archive: GameArchive,
  book: ProfileBook,
  store: StoreContext,
): Removal {
  const games = filterGames(archive.list(), { profile });
  const alone = games.filter(({ players }) => players.length === 0);
  const own = [...alone.map(({ id }) => id), ...archive.damagedOf(profile.id)];
  const shared = games.length - alone.length;
  return {
    what: t.removal.profile(profile.name, own.length),
    note: shared > 0 ? `${t.removal.final} ${t.removal.sharedStay(shared)}` : t.removal.final,
    run() {
      // The profile goes last, so that a removal that fails half way can be run again.
      for (const id of own) archive.remove(id);
      new ChoiceFiles(store).remove(profile.id);
      book.remove(profile.id);
    },
  };
}

export function gameRemoval(game: PastGame, archive: GameArchive): Removal {
  const from = game.players.length > 0 ? t.removal.fromAll : t.removal.fromOwn;
  return {
    what: t.removal.game(term(game.game.title), dateText(game.startedAt), game.score),
    note: `${from} ${t.removal.final}`,
    run: () => archive.remove(game.id),
  };
}

export function unreadableGameRemoval(id: string, archive: GameArchive): Removal {
  return {
    what: `the game ${id}, which cannot be read`,
    note: 'This cannot be undone.',
    run: () => archive.remove(id),
  };
}
