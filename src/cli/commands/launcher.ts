import type { GameName } from '../../app/history.js';
import type { Profile } from '../../app/profiles.js';
import { Failure } from '../../engine/failure.js';
import { DEFAULT_COUPLES_SETTINGS } from '../../games/couples/levels.js';
import { LauncherPage } from '../../terminal/launcher-page.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { Play } from '../play.js';

export async function launch(): Promise<void> {
  if (!hasTerminal()) {
    throw new Failure('The games need a terminal. "memoruno --help" lists what works in a pipe.');
  }
  const play = new Play();
  const services = play.services();
  let chosen: GameName | undefined;
  let profile: Profile | undefined;

  const showLauncher = (player?: Profile) => {
    profile = player;
    play.shell.reset(launcher, { title: 'memoruno', menus: [] });
  };
  const start = async (game: GameName) => {
    chosen = game;
    if (game === 'arrows') return play.quit();
    if (game === 'match') {
      const { MatchApp } = await import('../../terminal/match/app.js');
      return new MatchApp(play.shell, services, showLauncher).open(profile);
    }
    const { CouplesApp } = await import('../../terminal/couples/app.js');
    new CouplesApp(play.shell, services, showLauncher, DEFAULT_COUPLES_SETTINGS).open(profile);
  };
  const launcher = new LauncherPage(
    (game) => void start(game),
    () => play.quit(),
  );

  await play.run(undefined, () => showLauncher);
  if (chosen === 'arrows') await (await import('./arrows.js')).playArrows({ color: undefined });
}
