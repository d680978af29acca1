import type { ZodMiniType } from 'zod/mini';
import { playedMoves, replay, type TimedMove } from '../engine/replay.js';
import type { Outcome, Rules } from '../engine/rules.js';
import type { Rect } from '../terminal/grid.js';
import type { Canvas } from '../terminal/widgets/canvas.js';

/** Draws a moment of a playback. */
export type Scene<Of> = (canvas: Canvas, area: Rect, of: Of) => void;

/** One version of a game's rules, with the forms and the words of what it stores. */
export interface RulesDescription<Settings, State, Move, View> {
  readonly rules: Rules<Settings, State, Move, View>;
  readonly settings: ZodMiniType<Settings>;
  readonly move: ZodMiniType<Move>;
  /** The settings in a few words. */
  describeSetup(settings: Settings): string;
  /** Games are ranked only against those of the same league. Left out, all are in one. */
  league?(settings: Settings): string;
  /** Null for a move that the history does not list. */
  describeMove(move: Move, before: State): string | null;
  /** For a move that is part of no level: what a table says in the level's place. */
  stageOf?(before: State, after: State): string | undefined;
  scene(): Promise<Scene<View>>;
}

/** A row of a game's table of moves. */
export interface MoveRow {
  /** From 1, through the whole game. */
  readonly number: number;
  readonly level: number;
  readonly stage?: string;
  readonly move: string;
  /** Since the start of the game. */
  readonly atMs: number;
  /** Since the move before. */
  readonly durationMs: number;
}

/** A record together with its own version of the rules. */
export interface Recording {
  readonly seed: number;
  readonly settings: unknown;
  readonly moveTimes: readonly number[];
  outcomeAt(time: number): Outcome;
  /** When the game next changes by itself. */
  deadlineAt(time: number): number | null;
  moveRows(): MoveRow[];
  /** Draws the game at a time. */
  scene(): Promise<Scene<number>>;
}

/** A number is the index of the first move that is malformed, out of order or refused. */
export function makeRecording<Settings, State, Move, View>(
  description: RulesDescription<Settings, State, Move, View>,
  settings: Settings,
  seed: number,
  stored: readonly TimedMove<unknown>[],
): Recording | number {
  const { rules } = description;
  const moves: TimedMove<Move>[] = [];
  for (const { at, move } of stored) {
    const checked = description.move.safeParse(move);
    if (!checked.success || at < (moves.at(-1)?.at ?? 0)) return moves.length;
    moves.push({ at, move: checked.data });
  }
  const record = { rulesVersion: rules.version, settings, seed, moves };
  const rows: MoveRow[] = [];
  let index = 0;
  for (const { at, move, before, after } of playedMoves(rules, record)) {
    if (after === before) return index;
    const words = description.describeMove(move, before);
    const level = rules.outcome(before).levels + 1;
    const durationMs = at - (moves[index++ - 1]?.at ?? 0);
    if (words !== null)
      rows.push({
        number: rows.length + 1,
        level,
        stage: description.stageOf?.(before, after),
        move: words,
        atMs: at,
        durationMs,
      });
  }
  return {
    seed,
    settings,
    moveTimes: moves.map(({ at }) => at),
    outcomeAt: (time) => rules.outcome(replay(rules, record, time)),
    deadlineAt: (time) => rules.deadline(replay(rules, record, time)),
    moveRows: () => rows,
    async scene() {
      const draw = await description.scene();
      return (canvas, area, time) =>
        draw(canvas, area, rules.view(replay(rules, record, time), time));
    },
  };
}
