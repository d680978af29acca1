import { readdirSync, watch, type FSWatcher } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure } from '../../errors/failure.js';
import { causeOf } from '../../records/files/files.js';
import { isFolder, isSkipped } from '../file/scenario-files.js';

/** The nearest come first. A system allows only so many watches. */
const MOST_FOLDERS = 2000;
/** An editor saves in several steps, and "save all" several files. */
const QUIET_MS = 100;
const SOURCE = /(\.(ya?ml|[cm]?[jt]s|hex)|diagram\.json)$/i;
/** A program may write such a file itself, so it counts only between two runs. */
const DATA = /\.json$/i;

function foldersBelow(roots: readonly string[]): string[] {
  const folders = new Set(roots.map((root) => resolve(root)));
  for (const folder of folders) {
    if (folders.size >= MOST_FOLDERS) break;
    try {
      for (const entry of readdirSync(folder, { withFileTypes: true }))
        if (entry.isDirectory() && !isSkipped(entry.name)) folders.add(join(folder, entry.name));
    } catch {
      folders.delete(folder);
    }
  }
  return [...folders].slice(0, MOST_FOLDERS);
}

/** Notices changes to scenarios and programs. Node's recursive watch would take in node_modules. */
export class SourceWatch {
  private readonly watchers = new Map<string, FSWatcher>();
  private changed?: string;
  private onChange?: () => void;

  /** Watches these folders, and those that are below them now. */
  cover(roots: readonly string[]): void {
    for (const [folder, watcher] of this.watchers)
      if (!isFolder(folder)) this.drop(folder, watcher);
    for (const folder of foldersBelow(roots)) {
      if (this.watchers.has(folder)) continue;
      const watcher = this.watch(folder);
      this.watchers.set(
        folder,
        watcher.on('error', () => this.drop(folder, watcher)),
      );
    }
  }

  /** Resolves with a file that has changed since the last call, or with nothing at the signal. */
  async next(signal: AbortSignal): Promise<string | undefined> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise((wake) => {
      signal.onabort = wake;
      this.onChange = () => {
        clearTimeout(timer);
        timer = setTimeout(wake, QUIET_MS);
      };
      if (this.changed || signal.aborted) this.onChange();
    });
    clearTimeout(timer);
    const { changed } = this;
    this.changed = this.onChange = undefined;
    return signal.aborted ? undefined : changed;
  }

  close(): void {
    for (const [folder, watcher] of this.watchers) this.drop(folder, watcher);
  }

  private watch(folder: string): FSWatcher {
    try {
      return watch(folder, (_, name) => name && this.notice(folder, name));
    } catch (error) {
      throw new Failure(`Cannot watch ${folder}: ${causeOf(error)}. Run from a smaller folder.`);
    }
  }

  private drop(folder: string, watcher: FSWatcher): void {
    watcher.close();
    this.watchers.delete(folder);
  }

  private notice(folder: string, name: string): void {
    const path = join(folder, name);
    const isNews = () => DATA.test(name) || (isFolder(path) && !this.watchers.has(path));
    if (isSkipped(name) || !(SOURCE.test(name) || (this.onChange && isNews()))) return;
    this.changed = path;
    this.onChange?.();
  }
}
