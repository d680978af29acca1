import type { Game } from '../../command/game.js';
import { Session } from '../../command/session.js';
import { Failure } from '../../errors/failure.js';
import { GAMES } from '../../games/table.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { LauncherPage } from '../launcher-page.js';

export async function launch(): Promise<void> {
  if (!hasTerminal()) {
    throw new Failure('The games need a terminal. "memoruno --help" lists what works in a pipe.');
  }
  await Session.run(GAMES, {}, async (session) => {
    const games = GAMES.toSorted((a, b) => a.tile.fromAge - b.tile.fromAge);
    for (let selected = 0; ;) {
      let chosen: Game | undefined;
      await session.visit((leave) => {
        const choose = (game?: Game) => {
          chosen = game;
          leave();
        };
        session.shell.reset(new LauncherPage(games, selected, choose), {
          title: 'memoruno',
          menus: [],
        });
      });
      if (!chosen) return;
      selected = games.indexOf(chosen);
      await chosen.play(session, {});
    }
  });
}
