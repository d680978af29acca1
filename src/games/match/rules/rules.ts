import { Random } from '../../../engine/random.js';
import type { Rules } from '../../../engine/rules.js';
import {
  layOut,
  pick,
  turnBack,
  viewCards,
  type CardGrid,
  type CardView,
} from '../../pairs/rules/card-grid.js';
import { dealFromPool } from '../../pairs/rules/deal.js';
import {
  gridSide,
  MATCH_FLIP_MS,
  MATCH_LEVELS,
  pairsAt,
  parTurns,
  starsFor,
  type Stars,
} from './levels.js';

/** Every child plays the same game, so that scores and times compare. */
export type MatchSettings = Readonly<Record<string, never>>;

/** A click on a tile, counted from 0, or going on from a cleared level. */
export type MatchMove = { readonly row: number; readonly column: number } | 'next';

export interface LevelResult {
  readonly level: number;
  readonly turns: number;
  readonly par: number;
  readonly stars: Stars;
  readonly durationMs: number;
}

export interface MatchState {
  readonly random: number;
  readonly level: number;
  readonly score: number;
  readonly board: CardGrid;
  readonly results: readonly LevelResult[];
  readonly levelStartedAt: number;
  /** The last click, or the start of the level if it has had none. */
  readonly stepStartedAt: number;
  readonly turnBackAt: number | null;
}

export interface MatchView {
  /** `cleared` waits for the move 'next'. `won` is the last level, cleared. */
  readonly phase: 'play' | 'cleared' | 'won';
  readonly level: number;
  readonly score: number;
  /** The rows of the grid, and so also its columns. */
  readonly side: number;
  /** Row by row. */
  readonly cards: readonly CardView[];
  readonly pairsLeft: number;
  readonly turns: number;
  readonly par: number;
  readonly stepMs: number;
  readonly levelMs: number;
  readonly gameMs: number;
  /** One for each cleared level. */
  readonly results: readonly LevelResult[];
}

type CarriedOver = Pick<MatchState, 'random' | 'score' | 'results'>;

function startLevel(game: CarriedOver, level: number, at: number): MatchState {
  const random = new Random(game.random);
  const pairs = pairsAt(level);
  // An odd grid has as many tiles before its middle one as it has pairs.
  const middle = gridSide(level) % 2 === 1 ? pairs : undefined;
  const board = layOut(dealFromPool(level, pairs, random), random, middle);
  return {
    random: random.state,
    level,
    score: game.score,
    board,
    results: game.results,
    levelStartedAt: at,
    stepStartedAt: at,
    turnBackAt: null,
  };
}

function phaseOf({ board, level }: MatchState): MatchView['phase'] {
  if (board.pairsLeft > 0) return 'play';
  return level === MATCH_LEVELS ? 'won' : 'cleared';
}

function resultOf({ level, levelStartedAt }: MatchState, turns: number, at: number): LevelResult {
  const pairs = pairsAt(level);
  const stars = starsFor(turns, pairs);
  return { level, turns, par: parTurns(pairs), stars, durationMs: at - levelStartedAt };
}

function isOnGrid(index: number, side: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < side;
}

function play(state: MatchState, move: MatchMove, at: number): MatchState {
  if (move === 'next') {
    return phaseOf(state) === 'cleared' ? startLevel(state, state.level + 1, at) : state;
  }
  const side = gridSide(state.level);
  if (!isOnGrid(move.row, side) || !isOnGrid(move.column, side)) return state;
  const picked = pick(state.board, move.row * side + move.column);
  if (picked === null) return state;
  const { board, result } = picked;
  return {
    ...state,
    board,
    score: state.score + (result === 'pair' ? 1 : 0),
    results:
      board.pairsLeft > 0 ? state.results : [...state.results, resultOf(state, board.turns, at)],
    stepStartedAt: at,
    turnBackAt: result === 'wrong' ? at + MATCH_FLIP_MS : null,
  };
}

function view(state: MatchState, at: number): MatchView {
  const { level, score, board, results, stepStartedAt } = state;
  const phase = phaseOf(state);
  // The click that clears a level stops its clocks.
  const levelNow = phase === 'play' ? at : stepStartedAt;
  return {
    phase,
    level,
    score,
    side: gridSide(level),
    cards: viewCards(board),
    pairsLeft: board.pairsLeft,
    turns: board.turns,
    par: parTurns(pairsAt(level)),
    stepMs: levelNow - stepStartedAt,
    levelMs: levelNow - state.levelStartedAt,
    gameMs: phase === 'won' ? stepStartedAt : at,
    results,
  };
}

export const matchRules: Rules<MatchSettings, MatchState, MatchMove, MatchView> = {
  name: 'match',
  version: 1,
  start: (_settings, seed) => startLevel({ random: seed, score: 0, results: [] }, 1, 0),
  play,
  deadline: (state) => state.turnBackAt,
  expire: (state) => ({ ...state, board: turnBack(state.board), turnBackAt: null }),
  view,
  outcome: (state) => ({
    score: state.score,
    levels: state.results.length,
    over: phaseOf(state) === 'won',
  }),
};
