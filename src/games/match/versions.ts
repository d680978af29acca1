import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema } from '../../records/schemas.js';
import { matchRules } from './rules/rules.js';

export const VERSIONS = [
  rulesVersion({
    rules: matchRules,
    settings: z.object({}),
    move: z.union([z.object({ row: countSchema, column: countSchema }), z.literal('next')]),
    describeSetup: () => '',
    describeMove: (move) => (move === 'next' ? null : `R${move.row}C${move.column}`),
    scene: async () => (await import('./scene.js')).drawMatch,
  }),
];
