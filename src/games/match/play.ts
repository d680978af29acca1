import type { PlayOptions, Session } from '../../command/session.js';
import { MatchApp } from './app.js';

export function playMatch(session: Session, flags: PlayOptions): Promise<void> {
  return session.visit((leave) => {
    const app = new MatchApp(session, leave);
    app.open();
    if (flags.profile !== undefined) app.startGame();
  });
}
