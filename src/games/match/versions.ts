import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema, rangeSchema } from '../../records/schemas.js';
import { themeName } from '../pairs/rules/themes.js';
import { themeSchema } from '../pairs/theme-schema.js';
import { MATCH_LEVELS } from './rules/levels.js';
import { classicMatchRules, matchRules } from './rules/rules.js';
import type { MatchMove } from './rules/types.js';

const levelSchema = z.optional(rangeSchema({ min: 1, max: MATCH_LEVELS }));

const EVERY_VERSION = {
  move: z.union([z.object({ row: countSchema, column: countSchema }), z.literal('next')]),
  describeMove: (move: MatchMove) => (move === 'next' ? null : `R${move.row}C${move.column}`),
  scene: async () => (await import('./scene.js')).drawMatch,
};

export const VERSIONS = [
  rulesVersion({
    ...EVERY_VERSION,
    rules: classicMatchRules,
    settings: z.object({}),
    describeSetup: () => '',
  }),
  rulesVersion({
    ...EVERY_VERSION,
    rules: matchRules,
    settings: z.object({ theme: themeSchema, firstLevel: levelSchema, lastLevel: levelSchema }),
    describeSetup: ({ theme }) => themeName(theme),
  }),
];
