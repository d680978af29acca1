import { crc32 } from 'node:zlib';
import type { ZodMiniType } from 'zod/mini';
import type { GameSummary } from '../app/game-log.js';
import { GAME_NAMES, type OpenedGame, type PastGame } from '../app/history.js';
import {
  arrowsRecording,
  couplesRecording,
  matchRecording,
  type Recording,
} from '../app/recording.js';
import { arrows } from '../games/arrows/rules.js';
import { DEFAULT_COUPLES_SETTINGS } from '../games/couples/levels.js';
import { couplesRules } from '../games/couples/rules.js';
import { matchRules } from '../games/match/rules.js';
import { NEWER, Unreadable } from './files.js';
import { JOURNAL_FORMAT, sealed } from './game-journal.js';
import {
  endSchema,
  headerSchema,
  MOVE_SCHEMAS,
  versionsSchema,
  type Header,
} from './journal-schemas.js';
import { NEWLINE, parseJson, parseJsonLines, type JsonLine } from './json-lines.js';

const RULES = { arrows, couples: couplesRules, match: matchRules };

function damagedAt(line: JsonLine | undefined): never {
  throw new Unreadable(line ? `is damaged at line ${line.number}` : 'is empty');
}

function isNewer(value: unknown): boolean {
  const versions = versionsSchema.safeParse(value).data;
  if (!versions) return false;
  const game = GAME_NAMES.find((name) => name === versions.game);
  const newerRules = game !== undefined && Number(versions.rulesVersion) > RULES[game].version;
  return versions.version > JOURNAL_FORMAT.version || newerRules;
}

function parseHeader(line: JsonLine | undefined): Header {
  const header = headerSchema.safeParse(line?.value).data;
  if (header && header.rulesVersion === RULES[header.game].version) return header;
  if (isNewer(line?.value)) throw new Unreadable(NEWER);
  return damagedAt(line);
}

function parseRecording(header: Header, lines: readonly JsonLine[]): Recording {
  const moves = <Move>(schema: ZodMiniType<Move>) =>
    lines.map((line) => schema.safeParse(line.value).data ?? damagedAt(line));
  switch (header.game) {
    case 'arrows':
      return arrowsRecording({ ...header, moves: moves(MOVE_SCHEMAS.arrows) });
    case 'couples':
      return couplesRecording({ ...header, moves: moves(MOVE_SCHEMAS.couples) });
    case 'match':
      return matchRecording({ ...header, moves: moves(MOVE_SCHEMAS.match) });
  }
}

function setupOf({ game, settings }: Header): string {
  if (game === 'match') return '';
  if (game === 'arrows') return settings.mode === 'story' ? `story, ${settings.level}` : 'practice';
  const usual = (['memoriseMs', 'playMs', 'flipMs'] as const).every(
    (time) => settings[time] === DEFAULT_COUPLES_SETTINGS[time],
  );
  return usual ? settings.theme : `${settings.theme}, own times`;
}

function pastGame(id: string, header: Header, summary: GameSummary, ended: boolean): PastGame {
  const { game, profileId, startedAt } = header;
  return { id, game, profileId, startedAt, setup: setupOf(header), ...summary, ended };
}

/** Checks every line, and takes the score from a replay of the moves. */
export function parseJournal(id: string, bytes: Buffer): OpenedGame {
  const [first, ...lines] = parseJsonLines(bytes);
  const header = parseHeader(first);
  const end = endSchema.safeParse(lines.at(-1)?.value).data?.end;
  const recording = parseRecording(header, end ? lines.slice(0, -1) : lines);
  const impossible = recording.firstImpossibleMove();
  if (impossible >= 0) damagedAt(lines[impossible]);

  const durationMs = Math.max(end?.durationMs ?? 0, recording.moveTimes.at(-1) ?? 0);
  const { score, levels } = recording.at(durationMs).outcome;
  if (end && (end.score !== score || end.levels !== levels)) {
    throw new Unreadable('is damaged: its moves do not lead to its score');
  }
  const summary = pastGame(id, header, { score, levels, durationMs }, end !== undefined);
  return { summary, recording };
}

/** Reads only the first and last lines of a journal whose checksum holds. */
export function summariseJournal(id: string, bytes: Buffer): PastGame {
  const lastStart = bytes.lastIndexOf(NEWLINE, -2) + 1;
  const last = endSchema.safeParse(parseJson(bytes.toString('utf8', lastStart))).data;
  if (!last || last.checksum !== sealed(crc32(bytes.subarray(0, lastStart)), last.end)) {
    return parseJournal(id, bytes).summary;
  }
  const value = parseJson(bytes.toString('utf8', 0, bytes.indexOf(NEWLINE)));
  return pastGame(id, parseHeader({ number: 1, value }), last.end, true);
}
