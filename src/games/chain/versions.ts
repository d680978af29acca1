import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { SEQUENCE_MOVES } from '../sequence/schemas.js';
import { chain } from './rules/rules.js';

export const VERSIONS = [
  rulesVersion({
    rules: chain,
    settings: z.object({}),
    ...SEQUENCE_MOVES,
    describeSetup: () => '',
    scene: async () =>
      (await import('../sequence/scene.js')).lcdScene((await import('./modes.js')).chainScreen),
  }),
];
