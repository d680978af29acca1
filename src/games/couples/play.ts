import type { Session } from '../../command/session.js';
import { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { allThemes, themeNamed, type CardFlags } from '../pairs/theme-list.js';
import { CouplesApp } from './app.js';
import { DEFAULT_COUPLES_SETTINGS } from './rules/levels.js';

/** Times are in seconds. */
interface CouplesFlags extends CardFlags {
  readonly memoriseTime?: number;
  readonly playTime?: number;
  readonly flipTime?: number;
}

export function playCouples(session: Session, flags: CouplesFlags): Promise<void> {
  const usual = DEFAULT_COUPLES_SETTINGS;
  const inMs = (seconds?: number) => seconds && Math.round(seconds * 1000);
  const themes = allThemes(session.store);
  const chooser = new ThemeChooser(themes, themeNamed(themes, flags.theme ?? usual.theme));
  const times = {
    memoriseMs: inMs(flags.memoriseTime) ?? usual.memoriseMs,
    playMs: inMs(flags.playTime) ?? usual.playMs,
    flipMs: inMs(flags.flipTime) ?? usual.flipMs,
  };
  return session.visit((leave) => new CouplesApp(session, leave, chooser, times).open());
}
