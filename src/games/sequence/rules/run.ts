// A game that goes from round to round with no press, until it is over.
import type { Button } from '../../../hardware/buttons.js';
import {
  nextOfShow,
  roundView,
  VERDICT_MS,
  type AnswerPhase,
  type RoundTimes,
  type RoundView,
  type ShowPhase,
  type Verdict,
} from './round.js';

export type RunPhase =
  | ShowPhase
  | AnswerPhase
  | { readonly kind: 'verdict'; readonly verdict: Verdict; readonly until: number }
  | { readonly kind: 'over' };

export interface RunState {
  readonly random: number;
  readonly sequence: readonly Button[];
  readonly score: number;
  readonly cleared: number;
  readonly phase: RunPhase;
}

export type RunView =
  | RoundView
  | { readonly screen: 'verdict'; readonly verdict: Verdict; readonly score: number }
  | { readonly screen: 'over'; readonly score: number };

/** The score is the longest sequence that was answered rightly. */
export function withVerdict<State extends RunState>(
  state: State,
  verdict: Verdict,
  at: number,
): State {
  const judged = { ...state, phase: { kind: 'verdict', verdict, until: at + VERDICT_MS } };
  return verdict === 'correct'
    ? { ...judged, score: state.sequence.length, cleared: state.cleared + 1 }
    : judged;
}

export function expireRun<State extends RunState>(
  state: State,
  times: RoundTimes,
  nextRound: (verdict: Verdict, at: number) => State | null,
): State {
  const { phase } = state;
  if (phase.kind === 'over') return state;
  if (phase.kind === 'answer') return withVerdict(state, 'too-slow', phase.until);
  if (phase.kind === 'verdict')
    return nextRound(phase.verdict, phase.until) ?? { ...state, phase: { kind: 'over' } };
  return { ...state, phase: nextOfShow(phase, state.sequence.length, times) };
}

/** The members of the rules that every such game has alike. */
export const RUN_RULES = {
  deadline: ({ phase }: RunState) => (phase.kind === 'over' ? null : phase.until),

  view({ phase, sequence, score }: RunState): RunView {
    if (phase.kind === 'over') return { screen: 'over', score };
    if (phase.kind === 'verdict') return { screen: 'verdict', verdict: phase.verdict, score };
    return roundView(phase, sequence);
  },

  outcome: ({ score, cleared, phase }: RunState) => ({
    score,
    levels: cleared,
    over: phase.kind === 'over',
  }),
};

export function isUnderWay({ kind }: RunPhase): boolean {
  return kind !== 'verdict' && kind !== 'over';
}
