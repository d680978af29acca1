import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema, rangeSchema } from '../../records/schemas.js';
import { THEMES } from '../pairs/rules/pictures.js';
import { COUPLES_SECONDS, DEFAULT_COUPLES_SETTINGS } from './rules/levels.js';
import { couplesRules } from './rules/rules.js';

const TIMES = ['memoriseMs', 'playMs', 'flipMs'] as const;

export const VERSIONS = [
  rulesVersion({
    rules: couplesRules,
    settings: z.object({
      theme: z.enum(THEMES),
      memoriseMs: rangeSchema(COUPLES_SECONDS.memoriseMs, 1000),
      playMs: rangeSchema(COUPLES_SECONDS.playMs, 1000),
      flipMs: rangeSchema(COUPLES_SECONDS.flipMs, 1000),
    }),
    move: z.object({ card: countSchema }),
    describeSetup(settings) {
      const usual = TIMES.every((time) => settings[time] === DEFAULT_COUPLES_SETTINGS[time]);
      return usual ? settings.theme : `${settings.theme}, own times`;
    },
    describeMove: ({ card }) => `card ${card}`,
    scene: async () => (await import('./scene.js')).drawCouples,
  }),
];
