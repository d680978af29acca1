import { sep } from 'node:path';
import type { GameArchive, OpenedGame, PastGame } from '../history.js';
import type { RecordedGame } from '../recorded-game.js';
import { listIds, readLimited, tryReading } from './files.js';
import { gamesFolder } from './game-journal.js';
import type { StoreContext } from './home.js';
import { JournalReader } from './journal-reader.js';
import { MAX_JOURNAL_BYTES } from './json-lines.js';

const ENDING = '.jsonl';

/** The folder of journals, for reading only. */
export class JournalArchive implements GameArchive {
  /** A game that has ended never changes, so it is read once. */
  private readonly ended = new Map<string, PastGame>();
  private readonly folder: string;

  private constructor(
    private readonly context: StoreContext,
    readonly games: readonly RecordedGame[],
    private readonly reader: JournalReader,
  ) {
    this.folder = gamesFolder(context.home);
  }

  static async of(context: StoreContext, games: readonly RecordedGame[]): Promise<JournalArchive> {
    return new JournalArchive(context, games, await JournalReader.of(games));
  }

  /** Oldest first, to the second. No file is opened. */
  ids(): string[] {
    return listIds(this.folder, ENDING, this.context.warn).sort();
  }

  list(): PastGame[] {
    const games = this.ids().flatMap((id) => {
      const game = this.ended.get(id) ?? this.read(id, (bytes) => this.reader.summarise(id, bytes));
      if (game?.ended) this.ended.set(id, game);
      return game ?? [];
    });
    return games.sort((a, b) => (a.startedAt < b.startedAt ? 1 : -1));
  }

  open(id: string): OpenedGame | null {
    return this.read(id, (bytes) => this.reader.parse(id, bytes));
  }

  private read<T>(id: string, parse: (bytes: Buffer) => T): T | null {
    const path = this.folder + sep + id + ENDING;
    return tryReading(path, this.context.warn, () => parse(readLimited(path, MAX_JOURNAL_BYTES)));
  }
}
