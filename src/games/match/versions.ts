import * as z from 'zod/mini';
import type { PlayedMove } from '../../engine/replay.js';
import { rulesVersion } from '../../records/recorded-game.js';
import type { LevelCleared } from '../../records/results.js';
import { countSchema, rangeSchema } from '../../records/schemas.js';
import { clearedLevels, countMistakes } from '../pairs/rules/mistakes.js';
import { themeName } from '../pairs/rules/themes.js';
import { themeSchema } from '../pairs/theme-schema.js';
import { MATCH_LEVELS, matchLeague, pairsAt, parTurns } from './rules/levels.js';
import { matchV1, matchRules } from './rules/rules.js';
import type { MatchMove, MatchState } from './rules/types.js';

const levelSchema = z.optional(rangeSchema({ min: 1, max: MATCH_LEVELS }));

function results(played: readonly PlayedMove<MatchState, MatchMove>[]): LevelCleared[] {
  return clearedLevels(played).map(({ moves, last: { at, after } }) => {
    const pairs = pairsAt(after.level);
    return {
      level: after.level,
      pairs,
      turns: after.board.turns,
      par: parTurns(pairs),
      ...countMistakes(moves),
      durationMs: at - after.levelStartedAt,
    };
  });
}

const EVERY_VERSION = {
  results,
  move: z.union([z.object({ row: countSchema, column: countSchema }), z.literal('next')]),
  describeMove: (move: MatchMove) => (move === 'next' ? null : `R${move.row}C${move.column}`),
  scene: async () => (await import('./scene.js')).drawMatch,
};

export const VERSIONS = [
  rulesVersion({
    ...EVERY_VERSION,
    rules: matchV1,
    settings: z.object({}),
    describeSetup: () => '',
  }),
  rulesVersion({
    ...EVERY_VERSION,
    rules: matchRules,
    settings: z.object({ theme: themeSchema, firstLevel: levelSchema, lastLevel: levelSchema }),
    describeSetup: (settings) =>
      [themeName(settings.theme), matchLeague(settings)].filter(Boolean).join(', '),
    league: matchLeague,
  }),
];
