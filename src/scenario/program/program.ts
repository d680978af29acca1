import { checkText } from '../arguments.js';
import type { Waiter } from '../waiter.js';
import type { ProgramLcd } from './johnny-five-boards.js';
import type { FromProgram } from './messages.js';
import { ProgramOutput } from './program-output.js';
import { ProgramProcess, type Launch } from './program-process.js';
import { Relay, type ProgramBoards } from './relay.js';
import { Throttle } from './throttle.js';

/** As long as Johnny-Five itself waits for a board. */
const START_MS = 10_000;
const ANSWER_MS = 10_000;
const STUCK = 'It may be in an endless loop.';
const BEHIND = 'The program sends more than the serial line carries, so the board lags behind it.';

/** Any Johnny-Five program, unchanged, in a process of its own. If it fails, so does every wait. */
export class Program {
  readonly output = new ProgramOutput();
  hasEnded = false;
  onLcds: (lcds: readonly ProgramLcd[]) => void = () => undefined;
  private readonly process: ProgramProcess;
  private readonly relays = new Map<number, Relay>();
  private hasHadBoard = false;
  private stopping = false;
  private pings = 0;
  private pongs = 0;
  private readonly throttle: Throttle;

  constructor(
    launch: Launch,
    private readonly boards: ProgramBoards,
    private readonly waiter: Waiter,
  ) {
    this.process = new ProgramProcess(launch, boards.most, (text) => {
      this.output.add(text);
      waiter.wake();
    });
    this.throttle = new Throttle(
      () => this.process.channel.holdBack(boards.drained()),
      () => waiter.wake(),
    );
    this.process.channel.onMessage = (message) => {
      this.take(message);
      waiter.wake();
    };
    void this.process.ended.then((problem) => {
      this.hasEnded = true;
      for (const relay of this.relays.values()) relay.close();
      if (problem && !this.stopping) waiter.breakDown(`The program ${problem}.`);
      waiter.wake();
    });
  }

  /** Resolves when its `ready` handlers have run, and the board has done what they asked. */
  async ready(timeoutMs = START_MS): Promise<void> {
    const { relays, waiter } = this;
    const isAnswered = () =>
      relays.size > 0 && [...relays.values()].every((relay) => relay.isAnswered);
    const awaited = {
      wanted: "the program's board to be ready",
      holds: () => isAnswered() || this.hasEnded,
      seen: () => [
        relays.size > 0
          ? `It has opened a port, but not finished Firmata's handshake. ${STUCK}`
          : 'It has opened no serial port, as `new Board()` does.',
      ],
    };
    do {
      await waiter.until(awaited, timeoutMs);
      await this.caughtUp();
      if (this.hasEnded && !this.hasHadBoard)
        throw waiter.failure('The program ended before it had a board, as `new Board()` makes.');
    } while (!isAnswered() && !this.hasEnded);
  }

  /** Resolves when it has acted on all that it was sent, and the board on all that it sent. */
  async caughtUp(): Promise<void> {
    const id = ++this.pings;
    this.process.channel.send({ type: 'ping', id });
    const holds = () => this.pongs >= id || this.hasEnded || this.throttle.isBehind;
    await this.waiter.until(
      { wanted: 'the program to answer', holds, seen: () => [STUCK] },
      ANSWER_MS,
    );
    if (!this.throttle.isBehind)
      await this.waiter.during('the board to catch up', this.boards.drained());
  }

  async expectOutput(text: string, timeoutMs?: number): Promise<void> {
    checkText(text);
    const { output, waiter } = this;
    const search = output.search(text);
    let found = false;
    const wanted = `the output "${text}"`;
    const seen = () => (output.has(text) ? ['It came only before the last that matched.'] : []);
    await waiter.until(
      { wanted, holds: () => (found ||= search()) || this.hasEnded, seen },
      timeoutMs,
    );
    if (!found)
      throw waiter.failure(
        [`Expected ${wanted}, but the program has ended.`, ...seen()].join('\n'),
      );
  }

  async type(text: string): Promise<void> {
    this.waiter.throwIfBroken();
    if (this.hasEnded) throw this.waiter.failure('Nothing can be typed: the program has ended.');
    this.process.type(text);
    await this.caughtUp();
  }

  /** For a failure. */
  lines(): string[] {
    return [...(this.throttle.isBehind ? [BEHIND] : []), ...this.output.lines()];
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.process.stop();
  }

  private take(message: FromProgram): void {
    const { relays, boards } = this;
    const { channel } = this.process;
    if (message.type === 'pong') {
      this.pongs = message.id;
      this.throttle.isBehind = false;
      return;
    }
    if (message.type === 'lcds') return this.onLcds(message.lcds);
    const { board } = message;
    if (message.type === 'bytes') {
      const bytes = Buffer.from(message.hex, 'hex');
      relays.get(board)?.toBoard(bytes);
      return this.throttle.count(bytes.length);
    }
    relays.get(board)?.close();
    relays.delete(board);
    if (message.type === 'close') return;
    const relay = new Relay(
      board,
      (sent) => channel.send(sent),
      () => {
        this.hasHadBoard = true;
        this.waiter.wake();
      },
    );
    relays.set(board, relay);
    void relay.open(boards);
  }
}
