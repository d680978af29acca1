import type { Session } from '../../command/session.js';
import { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { CLASSIC } from '../pairs/rules/themes.js';
import { allThemes, themeNamed, type CardFlags } from '../pairs/theme-list.js';
import { MatchApp } from './app.js';
import type { MatchThemes } from './home-page.js';

export function playMatch(session: Session, flags: CardFlags): Promise<void> {
  const themes = allThemes(session.store);
  // A seed alone deals what it dealt when it was released.
  const chooser: MatchThemes =
    flags.seed !== undefined && flags.theme === undefined
      ? new ThemeChooser([CLASSIC, ...themes], CLASSIC)
      : new ThemeChooser(themes, themeNamed(themes, flags.theme ?? 'favourites'));
  return session.visit((leave) => {
    const app = new MatchApp(session, leave, chooser);
    app.open();
    if (flags.profile !== undefined) app.startGame();
  });
}
