import { EventEmitter } from 'node:events';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { Failure } from '../engine/failure.js';
import type { Button } from '../hardware/buttons.js';
import { readImage, standardFirmataPath } from '../hardware/firmware.js';
import { BLANK_FRAME } from '../hardware/lcd/frame.js';
import type { Line, Port } from '../hardware/line.js';
import { namedRig } from '../hardware/rig.js';
import { packageFile } from '../package-files.js';
import type { Output } from './parts/model.js';
import type {
  Action,
  FromWorker,
  Measurements,
  Request,
  SimulatedLcd,
  ToWorker,
  WorkbenchSpec,
} from './protocol.js';

const WORKER = packageFile('dist/simulator/worker.js');

/** A brisk press, yet long enough for the shields, whose buttons are polled. */
const TAP_DOWN_MS = 50;
const TAP_UP_MS = 80;

export interface SimulatedUnoOptions extends Partial<WorkbenchSpec> {
  /** As a real Uno does. Without it the board is ready at once. */
  readonly resetsOnOpen?: boolean;
}

interface SimulatorEvents {
  lcd: [lcd: SimulatedLcd, atMs: number];
  button: [button: Button, down: boolean, atMs: number];
  output: [output: Output, on: boolean, atMs: number];
}

/** The computer's side of the simulator: a serial port, the LCD to look at, buttons to press. */
export class SimulatedUno extends EventEmitter<SimulatorEvents> implements Port {
  readonly name = 'a simulated Uno';
  lcd: SimulatedLcd = { ...BLANK_FRAME, lit: false };
  /** The LEDs that are lit, and the sounder while it sounds. */
  readonly outputs = new Set<Output>();
  private readonly worker: Worker;
  private readonly waiting = new Map<number, (measurements: Measurements) => void>();
  private requests = 0;
  private stream: Duplex | null = null;
  private pluggedIn = true;

  private constructor(private readonly options: SimulatedUnoOptions) {
    super();
    const { image = readImage(standardFirmataPath()), rig = namedRig() } = options;
    const workerData: WorkbenchSpec = { ...options, image, rig };
    // The flags of the program that hosts it, such as a loader, are not for this thread.
    this.worker = new Worker(WORKER, { workerData, execArgv: [] });
    this.worker.on('message', (message: FromWorker) => this.take(message));
  }

  /** Resolves when the firmware has started. */
  static async start(options: SimulatedUnoOptions = {}): Promise<SimulatedUno> {
    const uno = new SimulatedUno(options);
    await uno.measure();
    return uno;
  }

  /** With a null rate, the line follows the board's. */
  async open(baud: number | null): Promise<Line> {
    if (!this.pluggedIn) throw new Failure('The simulated Uno is unplugged.');
    if (this.stream) throw new Failure('The simulated Uno is already in use.');
    const stream = new Duplex({
      read: () => undefined,
      write: (bytes: Buffer, _encoding, done) => {
        // A copy: a small Buffer is a view of a large pool, all of which would be sent.
        this.worker.postMessage(Uint8Array.from(bytes) satisfies ToWorker);
        done();
      },
      destroy: (error, done) => {
        this.stream = null;
        done(error);
      },
    });
    this.stream = stream;
    await this.request({ type: 'baud', baud });
    if (this.options.resetsOnOpen) await this.act('reset');
    return {
      stream,
      pulseReset: () => this.act('reset'),
      close: () => Promise.resolve(void stream.destroy()),
    };
  }

  /** Presses and releases, in the board's own time. Taps queue behind one another. */
  async tap(button: Button, downMs = TAP_DOWN_MS, upMs = TAP_UP_MS): Promise<void> {
    await this.request({ type: 'tap', button, downMs, upMs });
  }

  async setButton(button: Button, down: boolean): Promise<void> {
    await this.request({ type: 'button', button, down });
  }

  async act(action: Action): Promise<void> {
    await this.request({ type: 'act', action });
  }

  async unplug(): Promise<void> {
    this.pluggedIn = false;
    this.stream?.destroy();
    await this.act('power-off');
  }

  async replug(): Promise<void> {
    if (this.pluggedIn) return;
    await this.act('power-on');
    this.pluggedIn = true;
  }

  measure(): Promise<Measurements> {
    return this.request({ type: 'measure' });
  }

  /** Stops the board if what is being set up on it fails, as its thread would outlive the failure. */
  async stopIfFailed<T>(setUp: Promise<T>): Promise<T> {
    try {
      return await setUp;
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    this.pluggedIn = false;
    this.stream?.destroy();
    await this.worker.terminate();
  }

  private request(request: Request): Promise<Measurements> {
    const id = this.requests++;
    this.worker.postMessage({ ...request, id } satisfies ToWorker);
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private take(message: FromWorker): void {
    switch (message.type) {
      case 'serial':
        this.stream?.push(message.bytes);
        break;
      case 'lcd':
        this.lcd = message.lcd;
        this.emit('lcd', message.lcd, message.at);
        break;
      case 'button':
        this.emit('button', message.button, message.down, message.at);
        break;
      case 'output':
        if (message.on) this.outputs.add(message.output);
        else this.outputs.delete(message.output);
        this.emit('output', message.output, message.on, message.at);
        break;
      case 'done':
        this.waiting.get(message.id)?.(message.measurements);
        this.waiting.delete(message.id);
    }
  }
}
