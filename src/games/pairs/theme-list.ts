import type { PlayOptions } from '../../command/session.js';
import { UsageError } from '../../errors/failure.js';
import type { StoreContext } from '../../records/files/home.js';
import { ThemeFiles } from '../../records/files/theme-files.js';
import { themeKey } from '../../records/themes.js';
import { BUILT_IN_THEMES, themeName, type AnyTheme } from './rules/themes.js';

export interface CardFlags extends PlayOptions {
  readonly theme?: string;
}

/** The built-in themes, and then the family's own. */
export function allThemes(store: StoreContext): AnyTheme[] {
  return [...BUILT_IN_THEMES, ...new ThemeFiles(store).list()];
}

/** In any letter case. */
export function findTheme(themes: readonly AnyTheme[], name: string): AnyTheme | undefined {
  return themes.find((each) => themeKey(themeName(each)) === themeKey(name));
}

/** The theme that a user means. */
export function themeNamed(themes: readonly AnyTheme[], name: string): AnyTheme {
  const theme = findTheme(themes, name);
  if (theme) return theme;
  const names = themes.map(themeName).join(', ');
  throw new UsageError(`There is no theme "${name}". Choose from: ${names}.`);
}

export function flaggedTheme(themes: readonly AnyTheme[], { theme }: CardFlags) {
  return theme === undefined ? undefined : themeNamed(themes, theme);
}
