import type { ModeGame } from '../sequence/mode.js';

export const spanGame: ModeGame = {
  name: 'span',
  title: 'Span',
  headings: { level: 'Round', move: 'Press' },
  showsProgress: true,
  tile: {
    emoji: '🐘',
    name: 'Span',
    about: 'How many arrows can you hold in mind, forwards or backwards?',
    fromAge: 9,
  },
  modeNames: ['span', 'span-back'],
  modes: async () => (await import('./modes.js')).MODES,
  versions: async () => (await import('./versions.js')).VERSIONS,
  play: async (session) =>
    (await import('../sequence/console/play.js')).playConsole(session, { mode: 'span' }),
};
