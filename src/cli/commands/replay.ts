import { JournalArchive } from '../../store/journal-archive.js';
import { ProfileFiles } from '../../store/profile-files.js';
import type { ColourMode } from '../../terminal/colour.js';
import { PlaybackPage } from '../../terminal/reports/playback-page.js';
import { gameNamed } from '../look-up.js';
import { Play } from '../play.js';

export interface ReplayOptions {
  readonly speed: number;
  readonly color?: ColourMode;
}

export function replayGame(id: string, { speed, color }: ReplayOptions): Promise<void> {
  const play = new Play();
  return play.run(color, () => {
    const game = gameNamed(new JournalArchive(play.store), id);
    const profiles = new ProfileFiles(play.store).list();
    return () => {
      play.shell.title = `Play Back ${game.summary.id}`;
      play.shell.push(new PlaybackPage(game, profiles, { speed, back: () => play.quit() }));
    };
  });
}
