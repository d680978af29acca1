import { setImmediate as letKeysIn } from 'node:timers/promises';
import { fieldsOf } from '../../engine/fields.js';
import type { GameArchive } from '../../records/history.js';
import type { Profile } from '../../records/profiles.js';

/** The level at which a child left their last game of Match, unless they won it. */
export async function stoppedLevel(
  archive: GameArchive,
  { id }: Profile,
): Promise<number | undefined> {
  for (const past of archive.newestFirst()) {
    await letKeysIn();
    const recording =
      past.game.name === 'match' && past.profileId === id && archive.open(past.id)?.recording;
    if (!recording || recording.moveTimes.length === 0) continue;
    const { over, levels } = recording.outcomeAt(past.durationMs);
    return over ? undefined : Number(fieldsOf(recording.settings).firstLevel ?? 1) + levels;
  }
  return undefined;
}
