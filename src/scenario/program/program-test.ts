import { boardWentAway } from '../../board/failures.js';
import type { Circuit } from '../circuit.js';
import type { PinSetting } from '../pins/pin-values.js';
import { StepSkipped } from '../targets/lcd-observer.js';
import { UnoTest } from '../uno/uno-test.js';
import { WaitedInVain, Waiter } from '../waiter.js';
import { PortBoards } from './port-boards.js';
import { Program } from './program.js';
import type { Launch } from './program-process.js';

export interface ProgramSetUp extends Launch {
  readonly circuit: Circuit;
  /** The firmware, if it is not the usual one. */
  readonly image?: Uint8Array;
  /** How its inputs stand before it starts. */
  readonly settings: readonly PinSetting[];
  /** How long it may take to have its board ready. */
  readonly startMs?: number;
}

/** A scenario's program, on the simulator or on the user's board. */
export class ProgramTest {
  /** On a real board: an input was to be worked, and was not. */
  private missedInput = false;

  private constructor(
    readonly program: Program,
    readonly waiter: Waiter,
    readonly method: string,
    private readonly setUp: ProgramSetUp,
    private readonly board: UnoTest | PortBoards,
  ) {}

  static async start(setUp: ProgramSetUp, port?: string): Promise<ProgramTest> {
    if (port === undefined) {
      const uno = await UnoTest.start(setUp.circuit, { image: setUp.image });
      if (setUp.settings.length > 0) await uno.uno.stopIfFailed(uno.setPins(setUp.settings));
      const method = `${uno.uno.name}; pins and LCD read from the simulator's model`;
      return new ProgramTest(uno.launch(setUp), uno.waiter, method, setUp, uno);
    }
    const boards = await PortBoards.open(port);
    const waiter: Waiter = new Waiter(() => program.lines());
    boards.transport.on('close', () => waiter.breakDown(boardWentAway().message));
    const program = new Program(setUp, boards, waiter);
    const method = `${port}; only the program's output is seen`;
    const test = new ProgramTest(program, waiter, method, setUp, boards);
    test.missedInput = setUp.settings.length > 0;
    return test;
  }

  get output(): string {
    return this.program.output.text;
  }

  /** For a step that looks. */
  get uno(): UnoTest {
    this.waiter.throwIfBroken();
    if (this.board instanceof UnoTest) return this.board;
    throw new StepSkipped('only the simulator can do this');
  }

  /** For a step that acts. */
  get unoToWork(): UnoTest {
    this.missedInput = !(this.board instanceof UnoTest);
    return this.uno;
  }

  beforeSteps(): Promise<void> {
    return this.program.ready(this.setUp.startMs);
  }

  /** What the last step has set off may still make it throw. */
  afterSteps(): Promise<void> {
    return this.program.caughtUp();
  }

  async expectOutput(text: string, timeoutMs?: number): Promise<void> {
    try {
      await this.program.expectOutput(text, timeoutMs);
    } catch (error) {
      if (!(error instanceof WaitedInVain && this.missedInput)) throw error;
      throw new StepSkipped('it did not come, but an input before it was skipped');
    }
  }

  abort(reason: string): void {
    this.waiter.breakDown(reason);
  }

  async close(): Promise<void> {
    await this.program.stop();
    await this.board.close();
  }
}
