import { Option } from 'commander';
import type { Game } from '../../command/game.js';
import { choiceOption, soundOption } from '../../command/options.js';
import { portOption, rigOptions, simOption } from '../../command/rig-options.js';
import { modeGames } from '../sequence/mode.js';

export const arrowsGame: Game = {
  name: 'arrows',
  title: 'Arrows',
  headings: { level: 'Round', move: 'Press' },
  ranksInitials: true,
  tile: {
    emoji: '🎮',
    name: 'Arrows',
    about: 'Repeat the sequence, on an Arduino Uno or a simulated one.',
    fromAge: 8,
  },
  command: {
    description: 'play the sequence games: on the Uno that is plugged in, else a simulated one',
    options: (games) => [
      choiceOption(
        '--mode <game>',
        "open at that game's start screen",
        modeGames(games).flatMap(({ modeNames }) => modeNames),
      ),
      new Option('--profile <name>', 'who plays, for the reports'),
      soundOption(),
      portOption(),
      simOption(),
      new Option('--terminal', 'use no board at all').conflicts(['port', 'sim']),
      new Option('--wait', 'wait for the board to be plugged in, and never simulate one').conflicts(
        ['sim', 'terminal'],
      ),
      ...rigOptions(),
    ],
  },
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) =>
    (await import('../sequence/console/play.js')).playConsole(session, flags),
  underTest: async (games) =>
    (await import('../sequence/testing/under-test.js')).arrowsUnderTest(games),
};
