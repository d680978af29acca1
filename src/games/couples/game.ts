import { Option } from 'commander';
import type { Game } from '../../command/game.js';
import { numberOption } from '../../command/options.js';
import { cardOptions } from '../pairs/options.js';
import { COUPLES_SECONDS, DEFAULT_COUPLES_SETTINGS } from './rules/levels.js';

function timeOption(flags: string, description: string, time: keyof typeof COUPLES_SECONDS) {
  const usual = DEFAULT_COUPLES_SETTINGS[time] / 1000;
  return numberOption(flags, description, COUPLES_SECONDS[time], usual);
}

export const couplesGame: Game = {
  name: 'couples',
  title: 'Couples',
  headings: { level: 'Level', move: 'Click' },
  showsProgress: true,
  tile: {
    emoji: '🦊',
    name: 'Couples',
    about: 'Remember the cards, then find the pairs against the clock.',
    fromAge: 6,
  },
  command: {
    description: 'find the pairs against the clock',
    options: () => [
      ...cardOptions(),
      new Option('--profile <name>', 'who plays; without it, a guest'),
      timeOption('--memorise-time <seconds>', 'to look at level 1', 'memoriseMs'),
      timeOption('--play-time <seconds>', 'to clear level 1', 'playMs'),
      timeOption('--flip-time <seconds>', 'that a wrong pair stays up', 'flipMs'),
    ],
  },
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) => (await import('./play.js')).playCouples(session, flags),
};
