import { advance, replay, type GameRecord } from '../../engine/replay.js';
import { matchRules, type MatchMove, type MatchSettings } from './rules.js';

export interface MatchStep {
  /** From 1, through the whole game. */
  readonly number: number;
  readonly level: number;
  readonly row: number;
  readonly column: number;
  /** Since the start of the game. */
  readonly at: number;
  /** Since the click before, or since the start of the level. */
  readonly durationMs: number;
}

/** Every click of a recorded game that turned a tile. */
export function matchSteps(record: GameRecord<MatchSettings, MatchMove>): MatchStep[] {
  const steps: MatchStep[] = [];
  // Starting through replay refuses a record of another version.
  let state = replay(matchRules, { ...record, moves: [] });
  for (const { at, move } of record.moves) {
    const before = advance(matchRules, state, at);
    state = matchRules.play(before, move, at);
    if (move === 'next' || state === before) continue;
    const durationMs = at - before.stepStartedAt;
    steps.push({ number: steps.length + 1, level: before.level, ...move, at, durationMs });
  }
  return steps;
}

export function clickLabel({ row, column }: Pick<MatchStep, 'row' | 'column'>): string {
  return `R${row}C${column}`;
}
