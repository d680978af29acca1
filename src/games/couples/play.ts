import type { PlayOptions, Session } from '../../command/session.js';
import type { Theme } from '../pairs/rules/pictures.js';
import { CouplesApp } from './app.js';
import { DEFAULT_COUPLES_SETTINGS } from './rules/levels.js';

/** Times are in seconds. */
interface CouplesFlags extends PlayOptions {
  readonly theme?: Theme;
  readonly memoriseTime?: number;
  readonly playTime?: number;
  readonly flipTime?: number;
}

export function playCouples(session: Session, flags: CouplesFlags): Promise<void> {
  const usual = DEFAULT_COUPLES_SETTINGS;
  const inMs = (seconds?: number) => seconds && Math.round(seconds * 1000);
  const settings = {
    theme: flags.theme ?? usual.theme,
    memoriseMs: inMs(flags.memoriseTime) ?? usual.memoriseMs,
    playMs: inMs(flags.playTime) ?? usual.playMs,
    flipMs: inMs(flags.flipTime) ?? usual.flipMs,
  };
  return session.visit((leave) => new CouplesApp(session, leave, settings).open());
}
