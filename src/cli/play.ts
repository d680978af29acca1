import { sep } from 'node:path';
import type { GameArchive } from '../app/history.js';
import { seedsFrom } from '../runtime/seeds.js';
import { gameJournals } from '../store/game-journal.js';
import { dataHome, type StoreContext } from '../store/home.js';
import { ProfileFiles } from '../store/profile-files.js';
import type { Services } from '../terminal/cards/services.js';
import type { ColourMode } from '../terminal/colour.js';
import { Terminal } from '../terminal/terminal.js';
import { Shell } from '../terminal/widgets/shell.js';
import { aborted, stopOnSignals } from './lifetime.js';
import { say } from './messages.js';

export interface PlayOptions {
  readonly profile?: string;
  readonly seed?: number;
  readonly color?: ColourMode;
}

/** One run of the full-screen program. Warnings show on the screen, and in full once it closes. */
export class Play {
  readonly shell = new Shell();
  readonly store: StoreContext = { home: dataHome(), warn: (message) => this.warn(message) };
  private readonly warnings = new Set<string>();
  private readonly stop = stopOnSignals();

  quit(): void {
    this.stop.abort();
  }

  services(seed?: number): Services {
    let archive: GameArchive | undefined;
    return {
      profiles: new ProfileFiles(this.store),
      startLog: gameJournals(this.store),
      nextSeed: seedsFrom(seed),
      // Loaded only for a report, so that no game waits for it or for the past games.
      archive: async () => {
        const { JournalArchive } = await import('../store/journal-archive.js');
        return (archive ??= new JournalArchive(this.store));
      },
    };
  }

  /** `prepare` can refuse before the screen opens. What it returns runs once there is a terminal. */
  async run(colour: ColourMode | undefined, prepare: () => () => void): Promise<void> {
    try {
      const begin = prepare();
      const terminal = new Terminal(colour);
      // At once, since a library's own handler of the same signal may end the process next.
      this.stop.signal.addEventListener('abort', () => {
        this.shell.close();
        terminal.close();
      });
      this.shell.attach(terminal);
      begin();
      await aborted(this.stop.signal);
    } finally {
      this.warnings.forEach((warning) => say(warning));
    }
  }

  private warn(message: string): void {
    this.warnings.add(message);
    this.shell.notify(message.replace(this.store.home + sep, ''));
  }
}
