import { gameNamed } from '../../command/look-up.js';
import { Session } from '../../command/session.js';
import { GAMES } from '../../games/table.js';
import { PlaybackPage } from '../../reports/pages/playback-page.js';
import type { ColourMode } from '../../terminal/colour.js';

export interface ReplayOptions {
  readonly speed?: number;
  readonly color?: ColourMode;
}

export function replayGame(id: string, { speed, color }: ReplayOptions): Promise<void> {
  return Session.run(GAMES, { color }, async (session) => {
    const game = gameNamed(await session.archive(), id);
    const profiles = session.profiles.list();
    const { shell } = session;
    await session.visit((back) => {
      shell.title = `Play Back ${game.summary.id}`;
      void shell.pushWhenReady(() => PlaybackPage.of(game, profiles, { speed, back }));
    });
  });
}
