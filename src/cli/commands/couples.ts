import { DEFAULT_COUPLES_SETTINGS } from '../../games/couples/levels.js';
import type { Theme } from '../../games/pairs/pictures.js';
import { CouplesApp } from '../../terminal/couples/app.js';
import { profileNamed } from '../look-up.js';
import { Play, type PlayOptions } from '../play.js';

/** Times are in seconds. */
export interface CouplesOptions extends PlayOptions {
  readonly theme?: Theme;
  readonly memoriseTime: number;
  readonly playTime: number;
  readonly flipTime: number;
}

export function playCouples(options: CouplesOptions): Promise<void> {
  const settings = {
    theme: options.theme ?? DEFAULT_COUPLES_SETTINGS.theme,
    memoriseMs: Math.round(options.memoriseTime * 1000),
    playMs: Math.round(options.playTime * 1000),
    flipMs: Math.round(options.flipTime * 1000),
  };
  const play = new Play();
  return play.run(options.color, () => {
    const services = play.services(options.seed);
    const profile = profileNamed(services.profiles.list(), options.profile);
    return () => new CouplesApp(play.shell, services, () => play.quit(), settings).open(profile);
  });
}
