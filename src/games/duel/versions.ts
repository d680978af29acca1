import * as z from 'zod/mini';
import { rulesVersion } from '../../records/recorded-game.js';
import { countSchema } from '../../records/schemas.js';
import { PICTURES } from '../pairs/rules/pictures.js';
import { themeName } from '../pairs/rules/themes.js';
import { themeSchema } from '../pairs/theme-schema.js';
import { columnsFor, DUEL_COLOURS, DUEL_SKILLS } from './rules/limits.js';
import { duel, settingsProblem } from './rules/rules.js';
import type { DuelPlayer } from './rules/types.js';

const playerSchema = z.object({
  name: z.string(),
  picture: z.enum(PICTURES.map(({ emoji }) => emoji)),
  colour: z.enum(DUEL_COLOURS),
  profileId: z.optional(z.string()),
  computer: z.optional(z.enum(DUEL_SKILLS)),
});

const settingsSchema = z
  .object({
    players: z.array(playerSchema),
    pairs: countSchema,
    theme: themeSchema,
    firstSeat: z.optional(countSchema),
  })
  .check(z.refine((settings) => settingsProblem(settings) === null));

function describePlayer({ name, computer }: DuelPlayer): string {
  return computer ? `${name} (${computer})` : name;
}

export const VERSIONS = [
  rulesVersion({
    rules: duel,
    settings: settingsSchema,
    move: z.object({ card: countSchema }),
    players: ({ players }) => players.map(({ name, profileId = null }) => ({ name, profileId })),
    describeSetup: ({ players, pairs, theme }) =>
      `${players.map(describePlayer).join(' v ')}, ${pairs} pairs, ${themeName(theme)}`,
    describeMove({ card }, { board }) {
      const columns = columnsFor(board.pictures.length);
      return `R${Math.floor(card / columns)}C${card % columns}`;
    },
    stageOf: ({ players, seat }) => players[seat]?.name,
    scene: async () => (await import('./pages/scene.js')).drawDuel,
  }),
];
