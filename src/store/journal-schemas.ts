import * as z from 'zod/mini';
import { COUPLES_SECONDS, type Range } from '../app/ranges.js';
import { MAX_SEED } from '../engine/random.js';
import { BUTTONS, PRACTICE_RANGES, STORY_LEVEL_NAMES } from '../games/arrows/settings.js';
import { THEMES } from '../games/pairs/pictures.js';
import { JOURNAL_FORMAT } from './game-journal.js';

const count = z.int().check(z.nonnegative());
const within = ({ min, max }: Range, scale = 1) =>
  z.int().check(z.gte(min * scale), z.lte(max * scale));

/** What every version of the first line has, and so enough to tell a newer file. */
export const versionsSchema = z.object({
  format: z.literal(JOURNAL_FORMAT.format),
  version: z.int(),
  game: z.optional(z.unknown()),
  rulesVersion: z.optional(z.unknown()),
});

function headerOf<Game extends string, Settings extends z.ZodMiniType>(
  game: Game,
  settings: Settings,
) {
  return z.object({
    format: z.literal(JOURNAL_FORMAT.format),
    version: z.literal(JOURNAL_FORMAT.version),
    startedAt: z.iso.datetime(),
    game: z.literal(game),
    rulesVersion: z.int(),
    settings,
    seed: within({ min: 0, max: MAX_SEED }),
    profileId: z.nullable(z.string().check(z.maxLength(255))),
  });
}

export const headerSchema = z.discriminatedUnion('game', [
  headerOf(
    'arrows',
    z.discriminatedUnion('mode', [
      z.object({ mode: z.literal('story'), level: z.enum(STORY_LEVEL_NAMES), scoreToBeat: count }),
      z.object({
        mode: z.literal('practice'),
        symbols: within(PRACTICE_RANGES.symbols),
        length: within(PRACTICE_RANGES.length),
        answerMs: within(PRACTICE_RANGES.answerMs),
        showMs: within(PRACTICE_RANGES.showMs),
      }),
    ]),
  ),
  headerOf(
    'couples',
    z.object({
      theme: z.enum(THEMES),
      memoriseMs: within(COUPLES_SECONDS.memoriseMs, 1000),
      playMs: within(COUPLES_SECONDS.playMs, 1000),
      flipMs: within(COUPLES_SECONDS.flipMs, 1000),
    }),
  ),
  headerOf('match', z.object({})),
]);

export type Header = z.infer<typeof headerSchema>;

const timed = <Move extends z.ZodMiniType>(move: Move) => z.object({ at: count, move });

export const MOVE_SCHEMAS = {
  arrows: timed(z.enum([...BUTTONS, 'reshow'])),
  couples: timed(z.object({ card: count })),
  match: timed(z.union([z.object({ row: count, column: count }), z.literal('next')])),
};

export const endSchema = z.object({
  end: z.object({ score: count, levels: count, durationMs: count }),
  checksum: count,
});
