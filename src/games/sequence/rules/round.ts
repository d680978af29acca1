// A round of any sequence game: symbols are shown one by one, and then asked for.
import { BUTTONS, type Button } from '../../../hardware/buttons.js';

/** The gap after each symbol, without which a repeat could not be seen. */
export const BLANK_MS = 200;
/** How long a verdict stands in the games that go on by themselves. */
export const VERDICT_MS = 800;
export const FOUR_ARROWS = BUTTONS.slice(0, 4);
/** The LCD's counters have two digits. */
export const LONGEST_SEQUENCE = 99;
/** A result ignores presses this long, so that one press too many chooses nothing. */
export const RESULT_GUARD_MS = 500;

/** `reshow` shows the round again, after a fault that may have hidden part of it. */
export type SequenceMove = Button | 'reshow';
export type Verdict = 'correct' | 'wrong' | 'too-slow';

export interface RoundTimes {
  readonly showMs: number;
  readonly answerMs: number;
}

export interface ShowPhase {
  readonly kind: 'show' | 'blank';
  readonly index: number;
  readonly until: number;
}

export interface AnswerPhase {
  readonly kind: 'answer';
  readonly pressed: readonly Button[];
  readonly until: number;
}

export type RoundView =
  | {
      readonly screen: 'show';
      /** Null in the blank after a symbol. */
      readonly symbol: Button | null;
      readonly position: number;
      readonly length: number;
    }
  | { readonly screen: 'answer'; readonly pressed: readonly Button[]; readonly remaining: number };

export function firstSymbol({ showMs }: RoundTimes, at: number): ShowPhase {
  return { kind: 'show', index: 0, until: at + showMs };
}

export function awaitPress(
  pressed: readonly Button[],
  { answerMs }: RoundTimes,
  at: number,
): AnswerPhase {
  return { kind: 'answer', pressed, until: at + answerMs };
}

/** What follows a symbol or a blank. */
export function nextOfShow(
  phase: ShowPhase,
  length: number,
  times: RoundTimes,
): ShowPhase | AnswerPhase {
  if (phase.kind === 'show') return { ...phase, kind: 'blank', until: phase.until + BLANK_MS };
  const index = phase.index + 1;
  return index === length
    ? awaitPress([], times, phase.until)
    : { ...firstSymbol(times, phase.until), index };
}

export function roundView(phase: ShowPhase | AnswerPhase, sequence: readonly Button[]): RoundView {
  const { length } = sequence;
  if (phase.kind === 'answer')
    return { screen: 'answer', pressed: phase.pressed, remaining: length - phase.pressed.length };
  const symbol = phase.kind === 'show' ? (sequence[phase.index] ?? null) : null;
  return { screen: 'show', symbol, position: phase.index + 1, length };
}
