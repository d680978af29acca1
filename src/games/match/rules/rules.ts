import { Random } from '../../../engine/random.js';
import type { Rules } from '../../../engine/rules.js';
import { layOut, pick, turnBack, viewCards } from '../../pairs/rules/card-grid.js';
import { dealFairly, dealFromPool } from '../../pairs/rules/deal.js';
import { deckOf } from '../../pairs/rules/themes.js';
import {
  gridSide,
  levelsOf,
  MATCH_FLIP_MS,
  MATCH_LEVELS,
  pairsAt,
  parTurns,
  starsFor,
} from './levels.js';
import type {
  NoSettings,
  LevelResult,
  MatchMove,
  MatchSettings,
  MatchState,
  MatchView,
} from './types.js';

type CarriedOver = Pick<MatchState, 'deck' | 'lastLevel' | 'random' | 'score' | 'results'>;

function startLevel(game: CarriedOver, level: number, at: number): MatchState {
  const random = new Random(game.random);
  const pairs = pairsAt(level);
  // An odd grid has as many tiles before its middle one as it has pairs.
  const middle = gridSide(level) % 2 === 1 ? pairs : undefined;
  const { deck, lastLevel } = game;
  const pictures = deck
    ? dealFairly(deck, pairs, random, (level - 1) / (MATCH_LEVELS - 1))
    : dealFromPool(level, pairs, random);
  const board = layOut(pictures, random, middle);
  return {
    deck,
    lastLevel,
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

function phaseOf({ board, level, lastLevel }: MatchState): MatchView['phase'] {
  if (board.pairsLeft > 0) return 'play';
  return level === lastLevel ? 'won' : 'cleared';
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
    lastLevel: state.lastLevel,
    score,
    side: gridSide(level),
    cards: viewCards(board),
    latest: board.latest,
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
  version: 2,
  start(settings, seed) {
    const { first, last } = levelsOf(settings);
    const game = {
      deck: deckOf(settings.theme),
      lastLevel: last,
      random: seed,
      score: 0,
      results: [],
    };
    return startLevel(game, first, 0);
  },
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

export const matchV1: Rules<NoSettings, MatchState, MatchMove, MatchView> = {
  ...matchRules,
  version: 1,
  start: (_settings, seed) =>
    startLevel({ deck: null, lastLevel: MATCH_LEVELS, random: seed, score: 0, results: [] }, 1, 0),
};
