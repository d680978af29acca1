import type { Button } from '../games/arrows/settings.js';

export const STEP_NAMES = [
  'expect',
  'rows',
  'absent',
  'press',
  'hold',
  'wait',
  'watch',
  'answer',
  'picture',
  'unplug',
  'replug',
  'reset',
] as const;
export type StepName = (typeof STEP_NAMES)[number];

export type Step =
  | { readonly name: 'expect' | 'absent'; readonly text: string; readonly timeoutMs?: number }
  | { readonly name: 'rows'; readonly rows: readonly [string, string]; readonly timeoutMs?: number }
  | { readonly name: 'press'; readonly button: Button }
  | { readonly name: 'hold'; readonly button: Button; readonly ms: number }
  | { readonly name: 'wait'; readonly ms: number }
  | { readonly name: 'watch'; readonly timeoutMs?: number }
  | { readonly name: 'answer'; readonly answer: 'correct' | 'wrong' }
  | { readonly name: 'picture'; readonly path: string }
  | { readonly name: 'unplug' | 'replug' | 'reset' };

export interface WrittenStep {
  readonly step: Step;
  readonly line: number;
  /** As in `press: right`. */
  readonly title: string;
}

export interface Scenario {
  readonly file: string;
  readonly name: string;
  readonly seed?: number;
  readonly steps: readonly WrittenStep[];
}

/** A step that this rig cannot do. It has neither passed nor failed. */
export class StepSkipped extends Error {}
