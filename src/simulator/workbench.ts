import { Random } from '../engine/random.js';
import type { Button } from '../hardware/buttons.js';
import { I2C_PINS, PIN_COUNT } from '../hardware/pins.js';
import { fittingsOf } from '../circuit/rig/rig.js';
import { Contacts } from './devices/contacts.js';
import { Hd44780 } from './devices/hd44780.js';
import { LcdWatch } from './lcd-watch.js';
import type { Output, PartModel } from './parts/model.js';
import { modelOf } from './parts/table.js';
import { PinProbe } from './pins/pin-probe.js';
import type { Action, FromWorker, Measurements, Request, WorkbenchSpec } from './protocol.js';
import { Uno } from './uno.js';

/** An Uno with a rig wired to it, whose buttons can be pressed and whose wires can be pulled. */
export class Workbench {
  readonly uno: Uno;
  readonly probe?: PinProbe;
  private readonly lcd: Hd44780;
  private readonly lcdWatch: LcdWatch;
  private readonly contacts: Contacts;
  private readonly noise = new Random(1);
  private readonly drivenHigh = new Set<number>();
  /** Empty without power. */
  private circuit: PartModel[] = [];
  private readonly outputs = new Set<Output>();
  /** While I2C is jammed: how many more changes of SCL will free it. */
  private jam: { edgesLeft: number; low: boolean } | null = null;
  private readonly unanswered = new Set<number>();
  private nextTapAt = 0;
  private bytesReceived = 0;

  constructor(
    private readonly spec: WorkbenchSpec,
    private readonly report: (message: FromWorker) => void,
  ) {
    this.uno = new Uno(spec.image, spec);
    this.lcdWatch = new LcdWatch(spec.lcdSize, report);
    if (spec.probed)
      this.probe = new PinProbe(this.uno, (changes, at) => report({ type: 'pins', changes, at }));
    const clock = spec.slowLcd ? 'slow' : 'usual';
    this.lcd = new Hd44780(
      () => this.uno.now,
      () => this.reportLcd(true),
      clock,
    );
    this.contacts = new Contacts(this.uno, (spec.bounceMs ?? 0) * 1000, spec.held ?? []);
    this.uno.onPinsChange = () => this.settle();
    this.uno.i2c.onUnanswered = (address) => {
      if (!this.unanswered.has(address)) report({ type: 'unanswered', address });
      this.unanswered.add(address);
    };
    this.act('power-on');
  }

  get measurements(): Measurements {
    const { bytesReceived, drivenHigh, lcd } = this;
    return { earlyWrites: lcd.earlyWrites, drivenHigh: [...drivenHigh], bytesReceived };
  }

  receive(bytes: Uint8Array): void {
    this.bytesReceived += bytes.length;
    this.uno.receive(bytes);
  }

  handle(request: Request, done: () => void): void {
    const { uno } = this;
    if (request.type === 'tap') {
      const downAt = Math.max(uno.now, this.nextTapAt);
      const upAt = downAt + request.downMs * 1000;
      this.nextTapAt = upAt + request.upMs * 1000;
      uno.timeline.add(downAt, () => this.move(request.button, true));
      uno.timeline.add(upAt, () => this.move(request.button, false));
      return uno.timeline.add(this.nextTapAt, done);
    }
    if (request.type === 'wait') {
      const lineUs = request.afterLine ? uno.backlogUs : 0;
      return uno.timeline.add(uno.now + lineUs + request.ms * 1000, done);
    }
    if (request.type === 'hold-pin') {
      if (request.reading === null) this.probe?.held.delete(request.pin);
      else this.probe?.held.set(request.pin, request.reading);
      this.settle();
    }
    if (request.type === 'act') this.act(request.action);
    if (request.type === 'button') this.move(request.button, request.down);
    if (request.type === 'baud') uno.hostBaud = request.baud;
    done();
  }

  private move(button: Button, down: boolean): void {
    this.report({ type: 'button', button, down, at: this.uno.now / 1000 });
    this.contacts.move(button, down);
  }

  private act(action: Action): void {
    const { uno, lcd, noise } = this;
    switch (action) {
      case 'power-on':
        this.circuit = this.wire();
        lcd.setPower(true);
        return uno.startSketch();
      case 'power-off':
        this.circuit = [];
        for (const output of this.outputs) this.setOutput(output, false);
        lcd.setPower(false);
        return uno.halt();
      case 'reset':
        if (this.circuit.length > 0) uno.reset();
        return;
      case 'hang':
        return uno.halt();
      case 'lcd-power-off':
      case 'lcd-power-on':
        return lcd.setPower(action === 'lcd-power-on');
      case 'lcd-noise':
        return lcd.strobe({ rs: noise.below(2) === 0, rw: false, nibble: noise.below(16) });
      case 'lcd-scramble':
        for (const memory of lcd.memory ? [lcd.memory.text, lcd.memory.glyphs] : []) {
          memory.set(memory.map(() => noise.below(256)));
        }
        return this.reportLcd(true);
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
    }
  }

  private wire(): PartModel[] {
    const { uno, lcd, spec: options, contacts } = this;
    const around = {
      uno,
      lcd,
      options,
      closed: contacts.closed,
      onChange: () => this.reportLcd(),
      onOutput: (output: Output, on: boolean) => this.setOutput(output, on),
    };
    return fittingsOf(options.rig).map((part) => modelOf(around, part));
  }

  private setOutput(output: Output, on: boolean): void {
    if (on === this.outputs.has(output)) return;
    if (on) this.outputs.add(output);
    else this.outputs.delete(output);
    this.report({ type: 'output', output, on, at: this.uno.now / 1000 });
  }

  private clockJam(): void {
    const { jam, uno } = this;
    if (!jam || jam.low === (uno.drive(I2C_PINS.scl) === 'low')) return;
    jam.low = !jam.low;
    if (--jam.edgesLeft === 0) this.jam = uno.i2c.fault = null;
  }

  private settle(): void {
    this.clockJam();
    this.uno.inputs.fill(undefined);
    for (let pin = 0; pin < PIN_COUNT; pin++) {
      const drive = this.uno.drive(pin);
      if (drive === 'high') this.drivenHigh.add(pin);
      if (drive === 'pull-up') this.uno.setInput(pin, true);
    }
    this.probe?.charge();
    for (const part of this.circuit) part.settle?.();
    this.probe?.settle();
    this.reportLcd();
  }

  private reportLcd(written = false): void {
    const { lcd, lcdWatch } = this;
    const light =
      (lcd.memory && this.circuit.find((part) => part.backlight)?.backlight?.()) ?? null;
    lcdWatch.written ||= written;
    lcdWatch.look(lcd, light, this.uno.now / 1000);
  }
}
