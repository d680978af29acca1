import { say } from '../../command/messages.js';
import { confirmRemoval } from '../../command/questions.js';
import { UsageError } from '../../errors/failure.js';
import { deckOf, themeName } from '../../games/pairs/rules/themes.js';
import { allThemes, themeNamed } from '../../games/pairs/theme-list.js';
import { dataHome } from '../../records/files/home.js';
import { counted } from '../../records/wording.js';
import { printReport, tableText, type FormatOptions } from '../../reports/formats.js';
import { figure } from '../../terminal/column.js';

export function printThemes(options: FormatOptions): void {
  const rows = allThemes({ home: dataHome(), warn: say }).map((theme) => ({
    name: themeName(theme),
    pictures: deckOf(theme).flat().length,
    own: typeof theme !== 'string',
  }));
  const text = () =>
    tableText<(typeof rows)[number]>(
      [
        { title: 'Name', text: ({ name }) => name },
        figure('Pictures', ({ pictures }) => pictures),
        { title: 'Own', text: ({ own }) => (own ? 'yes' : 'no') },
      ],
      rows,
    );
  printReport({ rows, fields: ['name', 'pictures', 'own'], text }, options);
}

export async function removeTheme(name: string, { yes = false }): Promise<void> {
  const store = { home: dataHome(), warn: say };
  const theme = themeNamed(allThemes(store), name);
  if (typeof theme === 'string') {
    throw new UsageError(`"${theme}" is built in. Only a theme of your own can be removed.`);
  }
  const what = `the theme "${theme.name}", with its small copies of ${counted(theme.groups.flat().length, 'picture')}`;
  if (!(await confirmRemoval(what, 'Your own files and past games stay.', yes))) return;
  const { ThemeEditor } = await import('../../records/files/theme-editor.js');
  new ThemeEditor({ ...store, warn: () => undefined }).remove(theme.name);
  console.log(`Removed the theme "${theme.name}".`);
}
