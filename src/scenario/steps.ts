import type { Frame } from '../hardware/lcd/frame.js';
import type { Panel } from '../hardware/panel.js';
import type { StoreContext } from '../records/files/home.js';
import type { Source } from './file/source.js';
import type { RigTest } from './rig-test.js';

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
export interface GameUnderTest {
  /** Its own steps, beside those that suit any program. */
  readonly steps: StepKinds;
  /** Is shown all that the test sees of the LCD. */
  look(frame: Frame): void;
  /** Starts it on a panel, and returns the way to stop it. */
  start(panel: Panel, store: StoreContext, seed?: number): () => void;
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

/** A step that this rig cannot do. It has neither passed nor failed. */
export class StepSkipped extends Error {}
