import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema, rangeSchema } from '../../records/schemas.js';
import { THEMES } from '../pairs/rules/pictures.js';
import { themeName, type AnyTheme } from '../pairs/rules/themes.js';
import { themeSchema } from '../pairs/theme-schema.js';
import {
  COUPLES_SECONDS,
  couplesLeague,
  DEFAULT_COUPLES_SETTINGS,
  type CouplesSettings,
} from './rules/levels.js';
import { classicCouplesRules, couplesRules } from './rules/rules.js';
import type { CouplesMove } from './rules/types.js';

const TIMES = ['memoriseMs', 'playMs', 'flipMs'] as const;

const TIME_SCHEMAS = {
  memoriseMs: rangeSchema(COUPLES_SECONDS.memoriseMs, 1000),
  playMs: rangeSchema(COUPLES_SECONDS.playMs, 1000),
  flipMs: rangeSchema(COUPLES_SECONDS.flipMs, 1000),
};

const EVERY_VERSION = {
  move: z.object({ card: countSchema }),
  describeSetup(settings: CouplesSettings<AnyTheme>) {
    const usual = TIMES.every((time) => settings[time] === DEFAULT_COUPLES_SETTINGS[time]);
    const words = [themeName(settings.theme), couplesLeague(settings), usual ? '' : 'own times'];
    return words.filter(Boolean).join(', ');
  },
  league: couplesLeague,
  describeMove: ({ card }: CouplesMove) => `card ${card}`,
  scene: async () => (await import('./scene.js')).drawCouples,
};

export const VERSIONS = [
  rulesVersion({
    ...EVERY_VERSION,
    rules: classicCouplesRules,
    settings: z.object({ theme: z.enum(THEMES), ...TIME_SCHEMAS }),
  }),
  rulesVersion({
    ...EVERY_VERSION,
    rules: couplesRules,
    settings: z.object({ theme: themeSchema, ...TIME_SCHEMAS }),
  }),
];
