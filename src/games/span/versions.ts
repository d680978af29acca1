import * as z from 'zod/mini';
import { term } from '../../language/language.js';
import { rulesVersion } from '../../records/recorded-game.js';
import { SEQUENCE_MOVES } from '../sequence/schemas.js';
import { leagueOf, span, SPAN_DIRECTIONS } from './rules/rules.js';

export const VERSIONS = [
  rulesVersion({
    rules: span,
    settings: z.object({ direction: z.enum(SPAN_DIRECTIONS) }),
    ...SEQUENCE_MOVES,
    describeSetup: ({ direction }) => term(direction),
    league: (settings) => term(leagueOf(settings)),
    results(moves, end) {
      const { over, score } = span.outcome(end);
      return over && moves.some(({ move }) => move !== 'reshow') ? [{ longest: score }] : [];
    },
    scene: async () =>
      (await import('../sequence/scene.js')).lcdScene((await import('./modes.js')).spanScreen),
  }),
];
