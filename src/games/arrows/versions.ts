import * as z from 'zod/mini';
import { BUTTONS } from '../../hardware/buttons.js';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema, rangeSchema } from '../../records/schemas.js';
import { arrows } from './rules/rules.js';
import { PRACTICE_RANGES, STORY_LEVEL_NAMES } from './rules/settings.js';

export const VERSIONS = [
  rulesVersion({
    rules: arrows,
    settings: z.discriminatedUnion('mode', [
      z.object({
        mode: z.literal('story'),
        level: z.enum(STORY_LEVEL_NAMES),
        scoreToBeat: countSchema,
      }),
      z.object({
        mode: z.literal('practice'),
        symbols: rangeSchema(PRACTICE_RANGES.symbols),
        length: rangeSchema(PRACTICE_RANGES.length),
        answerMs: rangeSchema(PRACTICE_RANGES.answerMs),
        showMs: rangeSchema(PRACTICE_RANGES.showMs),
      }),
    ]),
    move: z.enum([...BUTTONS, 'reshow']),
    describeSetup: (settings) =>
      settings.mode === 'story' ? `story, ${settings.level}` : 'practice',
    describeMove: (move) => move.toUpperCase(),
    scene: async () => (await import('./scene.js')).drawArrows,
  }),
];
