import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { GameSummary, StartGameLog } from '../../engine/game-log.js';
import { t } from '../../language/language.js';
import { append, trySaving } from './files.js';
import type { StoreContext } from './home.js';
import { jsonLine } from './json-lines.js';

/** Version 1 has the same form. */
export const JOURNAL_FORMAT = { format: 'memoruno-game', version: 2 } as const;

export function gamesFolder(home: string): string {
  return join(home, 'games');
}

/** Carries the checksum of a journal's earlier lines on over its summary. */
export function sealed(checksum: number, summary: GameSummary): number {
  const { score, levels, durationMs, scores = [] } = summary;
  return crc32([score, levels, durationMs, ...scores].join(), checksum);
}

export const GAME_ID_FORM = /^\d{8}-\d{6}-[0-9a-z]{4}$/;

/** Sorts by time, and is unique among copies of the program: 20260131-184502-k3x9. */
export function makeGameId(startedAt: string): string {
  const time = startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${Math.floor(Math.random() * 36 ** 4)
    .toString(36)
    .padStart(4, '0')}`;
}

/**
 * Writes a file a game: a header, a line a move, and at the end a summary. The summary carries a
 * checksum of itself and all before it, so that reports can trust it without a replay.
 */
export function gameJournals(context: StoreContext, seeded = false): StartGameLog {
  return (start) => {
    const startedAt = new Date().toISOString();
    const id = makeGameId(startedAt);
    const path = join(gamesFolder(context.home), `${id}.jsonl`);
    let checksum = 0;
    let saving = true;
    let isBegun = false;
    const write = (value: unknown) => {
      const line = jsonLine(value);
      checksum = crc32(line, checksum);
      if (saving && isBegun && !existsSync(path)) {
        context.warn(t.warnings.gameRemoved);
        saving = false;
      }
      // After one lost line the rest would replay as another game, so the journal stops there.
      saving &&= trySaving(context, () => append(path, line));
      isBegun = true;
    };
    write({ ...JOURNAL_FORMAT, id, startedAt, ...start, ...(seeded && { seeded }) });
    return {
      move: (at, move) => write({ at, move }),
      end: (summary) => write({ end: summary, checksum: sealed(checksum, summary) }),
      discard: () => trySaving(context, () => rmSync(path, { force: true })),
    };
  };
}
