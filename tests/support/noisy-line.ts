import { Duplex } from 'node:stream';
import { Random } from '../../src/engine/random.js';
import type { Line, Port } from '../../src/hardware/line.js';

export const LINE_FAULTS = ['drop', 'flip', 'repeat'] as const;
export const LINE_WAYS = ['to-board', 'from-board'] as const;
type Way = (typeof LINE_WAYS)[number];

export interface LineFault {
  readonly kind: (typeof LINE_FAULTS)[number];
  readonly way: Way;
  /** How many bytes pass first. */
  readonly after: number;
}

/** A port whose line drops, flips and repeats bytes, both ways and from the first byte on. */
export class NoisyPort implements Port {
  struck = 0;
  private readonly random: Random;
  private readonly planned: { fault: LineFault; bytesLeft: number; done: () => void }[] = [];

  /** With `oneIn`, one byte in so many is struck. Otherwise only the faults that are planned. */
  constructor(
    private readonly port: Port,
    seed: number,
    public oneIn = Infinity,
  ) {
    this.random = new Random(seed);
  }

  get name(): string {
    return this.port.name;
  }

  /** Resolves when it has struck. */
  plan(fault: LineFault): Promise<void> {
    return new Promise((done) => this.planned.push({ fault, bytesLeft: fault.after, done }));
  }

  async open(baud: number): Promise<Line> {
    const line = await this.port.open(baud);
    const stream = new Duplex({
      read: () => undefined,
      write: (bytes: Buffer, _encoding, done) => {
        line.stream.write(this.spoil(bytes, 'to-board'));
        done();
      },
    });
    line.stream.on('data', (bytes: Buffer) => stream.push(this.spoil(bytes, 'from-board')));
    line.stream.on('close', () => stream.destroy());
    return { stream, pulseReset: () => line.pulseReset(), close: () => line.close() };
  }

  private spoil(bytes: Buffer, way: Way): Buffer {
    return Buffer.from(
      [...bytes].flatMap((byte) => {
        const kind = this.nextFault(way);
        if (!kind) return [byte];
        this.struck++;
        if (kind === 'flip') return [byte ^ (1 << this.random.below(8))];
        return kind === 'repeat' ? [byte, byte] : [];
      }),
    );
  }

  private nextFault(way: Way): LineFault['kind'] | undefined {
    const due = this.planned.findIndex((plan) => plan.fault.way === way && plan.bytesLeft-- <= 0);
    const [plan] = due < 0 ? [] : this.planned.splice(due, 1);
    plan?.done();
    if (plan || this.oneIn === Infinity) return plan?.fault.kind;
    return this.random.below(this.oneIn) === 0 ? this.random.pick(LINE_FAULTS) : undefined;
  }
}
