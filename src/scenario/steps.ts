import type { Source } from './file/source.js';
import type { PanelGame, RigTest } from './rig-test.js';

/** What a step does. It rejects with a StepFailure, or a StepSkipped. */
export type Step = (test: RigTest) => Promise<unknown>;

/** How one kind of step is read from a file. */
export interface StepKind {
  /** The one further key that it may have, which is a time. */
  readonly option?: 'timeout' | 'for';
  /** It takes no value. */
  readonly bare?: true;
  read(written: StepSource): Step;
}

export interface StepSource {
  readonly source: Source;
  readonly value: unknown;
  readonly optionMs?: number;
}

export type StepKinds = Readonly<Record<string, StepKind>>;

/** A game as the runner sees it. There is one for each scenario. */
export interface GameUnderTest extends PanelGame {
  /** Its own steps, beside those that suit any program. */
  readonly steps: StepKinds;
}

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
  readonly game: GameUnderTest;
  readonly steps: readonly WrittenStep[];
}
