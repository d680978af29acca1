import { t } from '../../language/language.js';
import type { LcdGame } from '../sequence/lcd-game.js';
import { consoleOptions } from '../sequence/options.js';

export const chainGame: LcdGame = {
  name: 'chain',
  title: 'Chain',
  headings: { level: 'Round', move: 'Press' },
  tile: {
    shows: { lcd: '↑↑' },
    about: () => t.launcher.chain,
    fromAge: 7,
  },
  command: { description: 'repeat a sequence that grows, on the LCD', options: consoleOptions },
  modeNames: ['chain'],
  modes: async () => (await import('./modes.js')).MODES,
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session, flags) =>
    (await import('../sequence/console/play.js')).playConsole(session, 'Chain', {
      ...flags,
      mode: 'chain',
    }),
};
