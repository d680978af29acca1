import type { ModeGame } from '../sequence/mode.js';

export const chainGame: ModeGame = {
  name: 'chain',
  title: 'Chain',
  headings: { level: 'Round', move: 'Press' },
  tile: {
    emoji: '🐍',
    name: 'Chain',
    about: 'One sequence, which grows by an arrow each round. How far can you go?',
    fromAge: 7,
  },
  modeNames: ['chain'],
  modes: async () => (await import('./modes.js')).MODES,
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session) =>
    (await import('../sequence/console/play.js')).playConsole(session, { mode: 'chain' }),
};
