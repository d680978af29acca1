import type { Command } from 'commander';
import type { ArrowsOptions } from './commands/arrows.js';
import { colourOption, seedOption } from './options.js';

export function addBoardCommands(program: Command): void {
  program
    .command('arrows')
    .description('play the sequence game, on an Uno or a simulated one')
    .option('--terminal', 'use no board at all')
    .addOption(seedOption())
    .addOption(colourOption())
    .action(async (options: ArrowsOptions) =>
      (await import('./commands/arrows.js')).playArrows(options),
    );
}
