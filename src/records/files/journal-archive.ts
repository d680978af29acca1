import type { GameArchive, OpenedGame, PastGame } from '../history.js';
import type { RecordedGame } from '../recorded-game.js';
import { listStored, readLimited, tryReading } from './files.js';
import { GAME_ID_FORM, gamesFolder } from './game-journal.js';
import type { StoreContext } from './home.js';
import { JournalReader } from './journal-reader.js';
import { MAX_JOURNAL_BYTES } from './json-lines.js';

/** Of two copies of a game, whether the first goes on for longer. */
function isLonger(one: PastGame, other: PastGame): boolean {
  return one.ended === other.ended ? one.durationMs > other.durationMs : one.ended;
}

/** The folder of journals, for reading only. */
export class JournalArchive implements GameArchive {
  /** A game that has ended never changes, so it is read once. */
  private readonly ended = new Map<string, PastGame>();
  private readonly warned = new Set<string>();

  private constructor(
    private readonly context: StoreContext,
    readonly games: readonly RecordedGame[],
    private readonly reader: JournalReader,
  ) {}

  static async of(context: StoreContext, games: readonly RecordedGame[]): Promise<JournalArchive> {
    return new JournalArchive(context, games, await JournalReader.of(games));
  }

  /** Oldest first, to the second. Only files with other names than ours are opened. */
  ids(): string[] {
    return [...this.pathsById().keys()].sort();
  }

  list(): PastGame[] {
    const games = [...this.pathsById()].flatMap(
      ([id, paths]) => this.longest(id, paths)?.game ?? [],
    );
    return games.sort((a, b) =>
      a.startedAt === b.startedAt ? (a.id < b.id ? 1 : -1) : a.startedAt < b.startedAt ? 1 : -1,
    );
  }

  open(id: string): OpenedGame | null {
    const path = this.longest(id, this.pathsById().get(id) ?? [])?.path;
    return path === undefined ? null : this.read(path, (bytes) => this.reader.parse(id, bytes));
  }

  /** A game's ID is its file's name if that is of our form, and otherwise the one inside. */
  private pathsById(): Map<string, string[]> {
    const { own, strays } = listStored(
      gamesFolder(this.context.home),
      '.jsonl',
      GAME_ID_FORM,
      this.warn,
    );
    const paths = new Map(Array.from(own, ([id, path]) => [id, [path]]));
    for (const path of strays) {
      const id = this.read(path, (bytes) => this.reader.idOf(bytes));
      if (id === null) continue;
      if (paths.has(id))
        this.warn(`${path} is a copy of the game ${id}, which counts once. It is left as it is.`);
      paths.set(id, [...(paths.get(id) ?? []), path]);
    }
    return paths;
  }

  private longest(
    id: string,
    paths: readonly string[],
  ): { path: string; game: PastGame } | undefined {
    let best: { path: string; game: PastGame } | undefined;
    for (const path of paths) {
      const game =
        this.ended.get(path) ?? this.read(path, (bytes) => this.reader.summarise(id, bytes));
      if (game?.ended) this.ended.set(path, game);
      if (game && (!best || isLonger(game, best.game))) best = { path, game };
    }
    return best;
  }

  private read<T>(path: string, parse: (bytes: Buffer) => T): T | null {
    return tryReading(path, this.warn, () => {
      const bytes = readLimited(path, MAX_JOURNAL_BYTES);
      // A game that has only just begun, or that began on a full disk.
      return bytes.length === 0 ? null : parse(bytes);
    });
  }

  private readonly warn = (message: string): void => {
    if (!this.warned.has(message)) this.context.warn(message);
    this.warned.add(message);
  };
}
