import type { Button } from '../hardware/buttons.js';
import type { Rig } from '../circuit/rig/rig.js';
import type { Source } from './file/source.js';
import type { PinSetting, PinWish } from './pins/pin-values.js';
import type { ProgramSetUp, ProgramTest } from './program/program-test.js';
import type { PanelGame, RigTest } from './rig-test.js';

/** What can be done to a game and to any program alike. */
export interface CommonTest {
  expect(text: string, timeoutMs?: number): Promise<void>;
  allRows(rows: readonly string[], timeoutMs?: number): Promise<void>;
  absent(text: string, timeoutMs?: number): Promise<void>;
  press(button: Button): Promise<void>;
  hold(button: Button, ms: number): Promise<void>;
  wait(ms: number): Promise<void>;
  expectPins(wishes: readonly PinWish[], timeoutMs?: number): Promise<void>;
  setPins(settings: readonly PinSetting[]): Promise<void>;
  picture(path: string): Promise<void>;
  unplug(): Promise<void>;
  replug(): Promise<void>;
  reset(): Promise<void>;
}

/** What a step does. It rejects with a Failure, or a StepSkipped. */
export type Step<Test = RigTest> = (test: Test) => Promise<unknown>;

/** How one kind of step is read from a file. */
export interface StepKind<Test = RigTest> {
  /** The one further key that it may have, which is a time. */
  readonly option?: 'timeout' | 'for';
  /** It takes no value. */
  readonly bare?: true;
  read(written: StepSource): Step<Test>;
}

export interface StepSource {
  readonly source: Source;
  readonly value: unknown;
  readonly optionMs?: number;
}

export type StepKinds<Test = RigTest> = Readonly<Record<string, StepKind<Test>>>;

export interface WrittenStep<Test> {
  readonly step: Step<Test>;
  readonly line: number;
  /** As in `press: right`. */
  readonly title: string;
}

/** A game as the runner sees it. There is one for each scenario. */
export interface GameUnderTest extends PanelGame {
  /** Its own steps, beside those that suit any program. */
  readonly steps: StepKinds;
  /** What a scenario may give as its `mode`. */
  readonly modes?: readonly string[];
}

interface ScenarioOf<Test> {
  readonly file: string;
  readonly name: string;
  /** With each `repeat` written out. */
  readonly steps: readonly WrittenStep<Test>[];
}

export interface GameScenario extends ScenarioOf<RigTest> {
  readonly game: GameUnderTest;
  readonly rig: Rig;
  readonly seed?: number;
  readonly mode?: string;
}

export interface ProgramScenario extends ScenarioOf<ProgramTest> {
  readonly program: ProgramSetUp;
}

export type Scenario = GameScenario | ProgramScenario;
