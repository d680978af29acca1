import { Option } from 'commander';
import type { Game } from '../../command/game.js';
import { wholeNumberOption } from '../../command/options.js';
import { cardOptions } from '../pairs/options.js';
import { MATCH_LEVELS } from './rules/levels.js';

const LEVELS = { min: 1, max: MATCH_LEVELS };

export const matchGame: Game = {
  name: 'match',
  title: 'Match',
  headings: { level: 'Level', move: 'Click' },
  showsProgress: true,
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
      wholeNumberOption('--level <n>', 'the level to start at', LEVELS),
      wholeNumberOption('--up-to <n>', 'the level that wins the game', LEVELS),
      ...cardOptions(),
    ],
  },
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) => (await import('./play.js')).playMatch(session, flags),
};
