import { keyNamed } from '../circuit/kinds.js';
import type { Values } from '../circuit/values/quantity.js';
import { I2C_PINS, voltsOf } from '../hardware/pins.js';
import { Keys } from './keys.js';
import { PinProbe } from './pins/pin-probe.js';
import type { Action, FromWorker, Measurements, Request, WorkbenchSpec } from './protocol.js';
import { Uno } from './uno.js';
import { WiredUno } from './wired-uno.js';

/** An Uno with a circuit on it, whose parts can be worked and whose wires can be pulled. */
export class Workbench {
  readonly uno: Uno;
  readonly probe?: PinProbe;
  private readonly wiring: WiredUno;
  private readonly keys: Keys;
  private isPowered = false;
  /** While I2C is jammed: how many more changes of SCL will free it. */
  private jam: { edgesLeft: number; low: boolean } | null = null;
  private readonly called = { answered: new Set<number>(), unanswered: new Set<number>() };
  private bytesReceived = 0;

  constructor(spec: WorkbenchSpec, report: (message: FromWorker) => void) {
    const uno = (this.uno = new Uno(spec.image, spec));
    const at = () => uno.now / 1000;
    const wiring = (this.wiring = new WiredUno(uno, spec.circuit, {
      part: (part, changes) => report({ type: 'part', part, changes, at: at() }),
      short: (short) => report({ type: 'short', short, at: at() }),
      pin: (pin) => this.probe?.look(pin),
    }));
    if (spec.probed)
      this.probe = new PinProbe(
        uno,
        (pin) => wiring.stateOf(pin),
        (changes, at) => report({ type: 'pins', changes, at }),
      );
    const setContact = (name: string, closed: boolean) => {
      const key = keyNamed(wiring.live.circuit, name);
      if (key) this.set(key.id, { [key.input]: closed });
    };
    this.keys = new Keys(
      uno,
      (spec.bounceMs ?? 0) * 1000,
      (button, down) => report({ type: 'button', button, down, at: at() }),
      setContact,
    );
    for (const name of spec.held ?? []) setContact(name, true);
    uno.onPinsChange = () => {
      this.clockJam();
      wiring.takePins();
    };
    uno.i2c.onCall = (address, isAnswered) => {
      const type = isAnswered ? 'answered' : 'unanswered';
      if (!this.called[type].has(address)) report({ type, address });
      this.called[type].add(address);
    };
    this.act('power-on');
  }

  get measurements(): Measurements {
    return { drivenHigh: [...this.wiring.drivenHigh], bytesReceived: this.bytesReceived };
  }

  receive(bytes: Uint8Array): void {
    this.bytesReceived += bytes.length;
    this.uno.receive(bytes);
  }

  handle(request: Request, done: () => void): void {
    const { uno } = this;
    switch (request.type) {
      case 'tap':
        return this.keys.tap(request.button, request.downMs, request.upMs, done);
      case 'wait':
        return uno.timeline.add(
          uno.now + (request.afterLine ? uno.backlogUs : 0) + request.ms * 1000,
          done,
        );
      case 'hold-pin':
        this.wiring.live.hold(
          request.pin,
          request.reading === null ? null : voltsOf(request.reading),
        );
        break;
      case 'rewire':
        this.wiring.live.rewireWarm(request.circuit);
        break;
      case 'set':
        this.set(request.part, request.inputs);
        break;
      case 'act':
        this.act(request.action);
        break;
      case 'button':
        this.keys.move(request.button, request.down);
        break;
      case 'baud':
        uno.hostBaud = request.baud;
    }
    done();
  }

  private set(id: string, inputs: Values): void {
    this.wiring.live.parts.get(id)?.set(inputs);
    this.wiring.live.settle();
  }

  private act(action: Action): void {
    const { uno } = this;
    const { live } = this.wiring;
    switch (action) {
      case 'power-on':
        live.setPower((this.isPowered = true));
        return uno.startSketch();
      case 'power-off':
        uno.halt();
        return live.setPower((this.isPowered = false));
      case 'reset':
        if (this.isPowered) uno.reset();
        return;
      case 'hang':
        return uno.halt();
      case 'i2c-disconnect':
      case 'i2c-short':
        uno.i2c.fault = action === 'i2c-short' ? 'short' : 'open';
        return;
      case 'i2c-jam':
        this.jam = { edgesLeft: 2 * 9, low: false };
        uno.i2c.fault = 'short';
        return uno.reset();
      case 'i2c-mend':
        uno.i2c.fault = null;
        return;
      default:
        for (const { model } of live.parts.values()) model.strike?.(action);
    }
  }

  private clockJam(): void {
    const { jam, uno } = this;
    if (!jam || jam.low === (uno.drive(I2C_PINS.scl) === 'low')) return;
    jam.low = !jam.low;
    if (--jam.edgesLeft === 0) this.jam = uno.i2c.fault = null;
  }
}
