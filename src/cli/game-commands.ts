import type { Command } from 'commander';
import { colourOption, seedOption, withOptions } from '../command/options.js';
import type { PlayOptions } from '../command/session.js';
import { GAMES } from '../games/table.js';
import { UsageError } from '../errors/failure.js';
import { modeGames } from '../games/sequence/mode.js';

/** The launcher shows these games by name, so people try the name as a command. */
function addPointers(program: Command): void {
  for (const mode of modeGames(GAMES).flatMap(({ modeNames }) => modeNames)) {
    const pointer = program.command(mode, { hidden: true }).helpOption(false);
    pointer
      .allowUnknownOption()
      .allowExcessArguments()
      .action(() => {
        throw new UsageError(`To play that, run "memoruno arrows --mode ${mode}".`);
      });
  }
}

export function addGameCommands(program: Command): void {
  addPointers(program);
  for (const game of GAMES) {
    if (!game.command) continue;
    const command = program.command(game.name).description(game.command.description);
    withOptions(command, [...game.command.options(GAMES), seedOption(), colourOption()]);
    command.action(async (flags: PlayOptions) => {
      const { Session } = await import('../command/session.js');
      await Session.run(GAMES, flags, (session) => game.play(session, flags));
    });
  }
}
