import { advance, replay, type GameRecord } from '../engine/replay.js';
import type { Outcome, Rules } from '../engine/rules.js';
import { arrows, type ArrowsMove, type ArrowsView } from '../games/arrows/rules.js';
import type { ArrowsSettings } from '../games/arrows/settings.js';
import type { CouplesSettings } from '../games/couples/levels.js';
import { couplesRules, type CouplesMove, type CouplesView } from '../games/couples/rules.js';
import {
  matchRules,
  type MatchMove,
  type MatchSettings,
  type MatchView,
} from '../games/match/rules.js';
import { clickLabel, matchSteps } from '../games/match/steps.js';

export interface Step {
  /** From 1, through the whole game. */
  readonly number: number;
  /** In Arrows, the round. */
  readonly level: number;
  readonly move: string;
  /** Since the start of the game. */
  readonly atMs: number;
  readonly durationMs: number;
}

export interface Moment<View> {
  readonly view: View;
  readonly outcome: Outcome;
  /** When the game next changes by itself. */
  readonly deadline: number | null;
}

/** A record together with its rules, so that its user needs to know only the view. */
export interface Film<View> {
  readonly seed: number;
  readonly settings: unknown;
  readonly moveTimes: readonly number[];
  at(time: number): Moment<View>;
  /** The index of the first move that the rules refuse, or -1. A true record has none. */
  firstImpossibleMove(): number;
  steps(): Step[];
}

export type Recording =
  | ({ readonly game: 'arrows' } & Film<ArrowsView>)
  | ({ readonly game: 'couples' } & Film<CouplesView>)
  | ({ readonly game: 'match' } & Film<MatchView>);

function film<Settings, State, Move, View>(
  rules: Rules<Settings, State, Move, View>,
  record: GameRecord<Settings, Move>,
): Omit<Film<View>, 'steps'> {
  return {
    seed: record.seed,
    settings: record.settings,
    moveTimes: record.moves.map(({ at }) => at),
    at(time) {
      const state = replay(rules, record, time);
      const view = rules.view(state, time);
      return { view, outcome: rules.outcome(state), deadline: rules.deadline(state) };
    },
    firstImpossibleMove() {
      let state = rules.start(record.settings, record.seed);
      return record.moves.findIndex(({ at, move }, index) => {
        const before = advance(rules, state, at);
        state = rules.play(before, move, at);
        return state === before || at < (record.moves[index - 1]?.at ?? 0);
      });
    },
  };
}

/** A step for each move, timed from the move before. */
function stepsOf<Settings, State, Move, View>(
  rules: Rules<Settings, State, Move, View>,
  record: GameRecord<Settings, Move>,
  label: (move: Move) => string,
): Step[] {
  let state = rules.start(record.settings, record.seed);
  return record.moves.map(({ at, move }, index) => {
    const before = advance(rules, state, at);
    state = rules.play(before, move, at);
    const durationMs = at - (record.moves[index - 1]?.at ?? 0);
    const level = rules.outcome(before).levels + 1;
    return { number: index + 1, level, move: label(move), atMs: at, durationMs };
  });
}

export function arrowsRecording(record: GameRecord<ArrowsSettings, ArrowsMove>): Recording {
  const steps = () => stepsOf(arrows, record, (move) => move.toUpperCase());
  return { game: 'arrows', ...film(arrows, record), steps };
}

export function couplesRecording(record: GameRecord<CouplesSettings, CouplesMove>): Recording {
  const steps = () => stepsOf(couplesRules, record, ({ card }) => `card ${card}`);
  return { game: 'couples', ...film(couplesRules, record), steps };
}

export function matchRecording(record: GameRecord<MatchSettings, MatchMove>): Recording {
  const steps = () =>
    matchSteps(record).map((step) => {
      const { number, level, at, durationMs } = step;
      return { number, level, move: clickLabel(step), atMs: at, durationMs };
    });
  return { game: 'match', ...film(matchRules, record), steps };
}
