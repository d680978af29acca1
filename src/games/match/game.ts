import { Option } from 'commander';
import type { Game } from '../../command/game.js';
import { cardOptions } from '../pairs/options.js';

export const matchGame: Game = {
  name: 'match',
  title: 'Match',
  headings: { level: 'Level', move: 'Click' },
  tile: {
    emoji: '🐸',
    name: 'Match the Picture',
    about: 'Seven levels of pairs for children. Take all the time you like.',
    fromAge: 3,
  },
  command: {
    description: 'play Match the Picture: seven levels for children, with no time limit',
    options: () => [
      new Option('--profile <name>', 'start at once, as this profile'),
      ...cardOptions(),
    ],
  },
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) => (await import('./play.js')).playMatch(session, flags),
};
