import { InvalidArgumentError, Option } from 'commander';
import type { Game } from '../../command/game.js';
import { choiceOption } from '../../command/options.js';
import { parseDecimal, rangeProblem } from '../../engine/ranges.js';
import { cardOptions } from '../pairs/options.js';
import { DUEL_PAIRS, DUEL_SKILLS } from './rules/limits.js';

function pairsOption(): Option {
  const { min, max, usual } = DUEL_PAIRS;
  const help = `how many pairs, ${min} to ${max} (default: ${usual})`;
  return new Option('--pairs <n>', help).argParser((text) => {
    const pairs = parseDecimal(text);
    if (Number.isInteger(pairs) && !rangeProblem(pairs, DUEL_PAIRS)) return pairs;
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  });
}

export const duelGame: Game = {
  name: 'duel',
  title: 'Duel',
  headings: { level: 'Player', move: 'Click' },
  unranked: true,
  tile: {
    emoji: '🏆',
    name: 'Duel',
    about: 'Take turns to find pairs: two to four players, or you and the computer.',
    fromAge: 4,
  },
  command: {
    description: 'find pairs in turns: two to four players, or against the computer',
    options: () => [
      new Option('--players <names>', 'start at once with these profiles or guests: Tiger,guest'),
      choiceOption('--computer <skill>', 'start at once, against the computer', DUEL_SKILLS),
      pairsOption(),
      ...cardOptions(),
    ],
  },
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) => (await import('./play.js')).playDuel(session, flags),
};
