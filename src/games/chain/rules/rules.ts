import { Random } from '../../../engine/random.js';
import type { Rules } from '../../../engine/rules.js';
import type { Button } from '../../../hardware/buttons.js';
import {
  awaitPress,
  firstSymbol,
  FOUR_ARROWS,
  LONGEST_SEQUENCE,
  type RoundTimes,
  type SequenceMove,
} from '../../sequence/rules/round.js';
import {
  expireRun,
  isUnderWay,
  RUN_RULES,
  withVerdict,
  type RunState,
  type RunView,
} from '../../sequence/rules/run.js';

export type ChainSettings = Readonly<Record<string, never>>;

function timesFor({ length }: readonly Button[]): RoundTimes {
  const showMs = length <= 5 ? 700 : length <= 13 ? 550 : 400;
  return { showMs, answerMs: 3000 };
}

function lengthen(game: Omit<RunState, 'phase'>, at: number): RunState {
  const random = new Random(game.random);
  const sequence = [...game.sequence, random.pick(FOUR_ARROWS)];
  return { ...game, random: random.state, sequence, phase: firstSymbol(timesFor(sequence), at) };
}

/** One sequence, which gains a symbol each round. The first slip ends it. */
export const chain: Rules<ChainSettings, RunState, SequenceMove, RunView> = {
  ...RUN_RULES,
  name: 'chain',
  version: 1,

  start: (_settings, seed) => lengthen({ random: seed, sequence: [], score: 0, cleared: 0 }, 0),

  play(state, move, at) {
    const { phase, sequence } = state;
    const times = timesFor(sequence);
    if (move === 'reshow')
      return isUnderWay(phase) ? { ...state, phase: firstSymbol(times, at) } : state;
    if (phase.kind !== 'answer' || move === 'select') return state;
    const pressed = [...phase.pressed, move];
    if (move !== sequence[phase.pressed.length]) return withVerdict(state, 'wrong', at);
    if (pressed.length === sequence.length) return withVerdict(state, 'correct', at);
    return { ...state, phase: awaitPress(pressed, times, at) };
  },

  expire: (state) =>
    expireRun(state, timesFor(state.sequence), (verdict, at) =>
      verdict === 'correct' && state.score < LONGEST_SEQUENCE ? lengthen(state, at) : null,
    ),
};
