import { createRequire } from 'node:module';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { GAME_NAMES } from '../app/history.js';
import {
  COUPLES_SECONDS,
  parseDecimal,
  PLAYBACK_SPEEDS,
  rangeProblem,
  type Range,
} from '../app/ranges.js';
import { DEFAULT_COUPLES_SETTINGS } from '../games/couples/levels.js';
import { THEMES } from '../games/pairs/pictures.js';
import type * as Couples from './commands/couples.js';
import type * as Launcher from './commands/launcher.js';
import type * as Match from './commands/match.js';
import type { ReplayOptions } from './commands/replay.js';
import type { ReportOptions } from './commands/reports.js';
import { choiceOption, colourOption, seedOption } from './options.js';
import type { PlayOptions } from './play.js';

/** Loads a game sooner than `import` does, which waits on the thread pool for each file. */
const load = createRequire(import.meta.url);

const ID_HELP = 'an ID from the history, a part of one, or "last"';

function numberOption(flags: string, description: string, range: Range, usual: number): Option {
  return new Option(flags, `${description}, ${range.min} to ${range.max}`)
    .default(usual)
    .argParser((text) => {
      const value = parseDecimal(text);
      const problem = rangeProblem(value, range);
      if (problem) throw new InvalidArgumentError(problem);
      return value;
    });
}

function timeOption(flags: string, description: string, time: keyof typeof COUPLES_SECONDS) {
  const usual = DEFAULT_COUPLES_SETTINGS[time] / 1000;
  return numberOption(flags, description, COUPLES_SECONDS[time], usual);
}

export function runLauncher(): Promise<void> {
  return (load('./commands/launcher.js') as typeof Launcher).launch();
}

export function addCardCommands(program: Command): void {
  program
    .command('couples')
    .description('find the pairs against the clock')
    .addOption(choiceOption('--theme <name>', 'the pictures to play with', THEMES))
    .option('--profile <name>', 'who plays; without it, a guest')
    .addOption(timeOption('--memorise-time <seconds>', 'to look at level 1', 'memoriseMs'))
    .addOption(timeOption('--play-time <seconds>', 'to clear level 1', 'playMs'))
    .addOption(timeOption('--flip-time <seconds>', 'that a wrong pair stays up', 'flipMs'))
    .addOption(seedOption())
    .addOption(colourOption())
    .action((options: Couples.CouplesOptions) =>
      (load('./commands/couples.js') as typeof Couples).playCouples(options),
    );
  program
    .command('match')
    .description('play Match the Picture: seven levels for children, with no time limit')
    .option('--profile <name>', 'start at once, as this profile')
    .addOption(seedOption())
    .addOption(colourOption())
    .action((options: PlayOptions) =>
      (load('./commands/match.js') as typeof Match).playMatch(options),
    );
}

export function addReportCommands(program: Command): void {
  const reports = () => import('./commands/reports.js');
  const report = (name: string, description: string) =>
    program
      .command(name)
      .description(description)
      .addOption(new Option('--json', 'print JSON').conflicts('csv'))
      .option('--csv', 'print CSV')
      .option('--profile <name>', 'only this profile')
      .addOption(choiceOption('--game <name>', 'count only this game', GAME_NAMES));

  report('profiles', 'list the profiles').action(async (options: ReportOptions) =>
    (await reports()).printProfiles(options),
  );
  report('stats', 'count the games, and give their scores and durations').action(
    async (options: ReportOptions) => (await reports()).printStatistics(options),
  );
  report('history', 'list past games, or the steps of one')
    .argument('[id]', ID_HELP)
    .action(async (id: string | undefined, options: ReportOptions) => {
      const { printHistory, printSteps } = await reports();
      return id === undefined ? printHistory(options) : printSteps(id, options);
    });
  report('ranking', "show Arrows' ranking and the card games' best scores").action(
    async (options: ReportOptions) => (await reports()).printRanking(options),
  );
  program
    .command('replay')
    .description('play back a past game')
    .argument('<id>', ID_HELP)
    .addOption(numberOption('--speed <x>', 'times the real pace', PLAYBACK_SPEEDS, 1))
    .addOption(colourOption())
    .action(async (id: string, options: ReplayOptions) =>
      (await import('./commands/replay.js')).replayGame(id, options),
    );
}
