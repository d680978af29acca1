import type { Command } from 'commander';
import { formatOptions, withOptions } from '../command/options.js';
import type { FormatOptions } from '../reports/formats.js';

export function addThemeCommands(program: Command): void {
  const themes = withOptions(program.command('themes'), formatOptions())
    .description("list the card games' themes, or add your own pictures")
    .action(async (options: FormatOptions) =>
      (await import('./commands/themes.js')).printThemes(options),
    );
  themes
    .command('add')
    .description('make a theme of the pictures in a folder, or replace one of that name')
    .argument('<name>', 'what to call it')
    .argument('<folder>', 'with JPEG, PNG, WebP or GIF files')
    .action(async (name: string, folder: string) =>
      (await import('./commands/add-theme.js')).addTheme(name, folder),
    );
  themes
    .command('remove')
    .description('remove a theme of your own, with its small copies')
    .argument('<name>', 'as "memoruno themes" lists it')
    .option('--yes', 'do not ask first')
    .action(async (name: string, options: { yes?: boolean }) =>
      (await import('./commands/themes.js')).removeTheme(name, options),
    );
}
