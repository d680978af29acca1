import { MatchApp } from '../../terminal/match/app.js';
import { profileNamed } from '../look-up.js';
import { Play, type PlayOptions } from '../play.js';

export function playMatch(options: PlayOptions): Promise<void> {
  const play = new Play();
  return play.run(options.color, () => {
    const services = play.services(options.seed);
    const profile = profileNamed(services.profiles.list(), options.profile);
    return () => {
      const app = new MatchApp(play.shell, services, () => play.quit());
      app.open(profile);
      if (profile) app.startGame();
    };
  });
}
