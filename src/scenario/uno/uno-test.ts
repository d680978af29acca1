import { withOptions } from '../../circuit/circuit.js';
import { rigCircuit, type RigWiring } from '../../circuit/rig/rig-circuit.js';
import { setTimeout as delay } from 'node:timers/promises';
import type { Button } from '../../hardware/buttons.js';
import { LCD_SIZES } from '../../hardware/lcd/screen.js';
import { addressName } from '../../hardware/pins.js';
import { SimulatedUno, type SimulatedUnoOptions } from '../../simulator/simulated-uno.js';
import type { Circuit } from '../circuit.js';
import { isProgramsLcd, lcdAdvice } from '../lcd/lcd-advice.js';
import { LcdReader } from '../lcd/lcd-reader.js';
import { programAlphabet } from '../lcd/lcd-text.js';
import { rowsShown, textAbsent, textShown } from '../lcd/lcd-waits.js';
import { savePicture } from '../lcd/save-picture.js';
import type { PinSetting, PinWish } from '../pins/pin-values.js';
import { pinsInUse, pinsShow } from '../pins/pin-waits.js';
import type { ProgramLcd } from '../program/johnny-five-boards.js';
import { Program } from '../program/program.js';
import type { Launch } from '../program/program-process.js';
import type { CommonTest } from '../steps.js';
import { Waiter, type Expectation } from '../waiter.js';
import { Inputs, PRESS_MS } from './inputs.js';
import { SimulatedBoards } from './simulated-boards.js';

/** The bootloader's second and a half, and then the firmware's blink. */
const RESTART_MS = 3500;
const POWER_ON_MS = 2000;
/** Longer than Johnny-Five's debounce, for a program in this process. */
const REACTION_MS = 15;

/** A simulated Uno under any program, which runs in this process or in one of its own. */
export class UnoTest implements CommonTest {
  readonly waiter = new Waiter(() => this.scene());
  readonly lcd: LcdReader;
  readonly boards: SimulatedBoards;
  isClosed = false;
  /** The LCDs that have been made in this process. */
  ownLcds = (): readonly ProgramLcd[] => [];
  private readonly inputs: Inputs;
  /** The last that was run. */
  private program?: Program;

  private constructor(
    readonly uno: SimulatedUno,
    private readonly circuit: Circuit,
  ) {
    const { waiter } = this;
    this.lcd = new LcdReader(uno, circuit);
    this.boards = new SimulatedBoards(uno, ({ message }) => waiter.breakDown(message));
    this.inputs = new Inputs(uno, circuit.rig, waiter, () => this.caughtUp());
    uno.on('pins', () => waiter.wake());
    uno.on('screen', () => {
      this.learnOwnLcds();
      waiter.wake();
    });
  }

  static async start(
    circuit: Circuit,
    options: SimulatedUnoOptions & RigWiring = {},
  ): Promise<UnoTest> {
    const { rig, size } = circuit;
    const wiring = {
      circuit: withOptions(rigCircuit(rig, options), 'lcd', { size }),
      probed: true,
    };
    return new UnoTest(await SimulatedUno.start({ ...options, ...wiring }), circuit);
  }

  get isRunningProgram(): boolean {
    return this.program?.hasEnded === false;
  }

  /** It is not ready yet. */
  launch(launch: Launch): Program {
    if (this.program) this.waiter.recover();
    this.waiter.throwIfBroken();
    this.lcd.learn([]);
    const program = (this.program = new Program(launch, this.boards, this.waiter));
    program.onLcds = (lcds) => this.lcd.learn(lcds);
    return program;
  }

  async expect(text: string, timeoutMs?: number): Promise<void> {
    await this.lookFor(textShown(this.lcd.cells, text), timeoutMs);
  }

  async allRows(rows: readonly string[], timeoutMs?: number): Promise<void> {
    await this.lookFor(rowsShown(this.lcd.cells, rows), timeoutMs);
  }

  async absent(text: string, timeoutMs?: number): Promise<void> {
    const alphabet = programAlphabet(LCD_SIZES[this.circuit.size]);
    const absent = textAbsent(this.lcd.cells, text, alphabet);
    // Text is sure to be absent from an LCD that it is still on its way to, or that is not the one.
    await this.caughtUp();
    const isRightLcd = () => isProgramsLcd(this.circuit, this.lcd.made, this.uno.screen.setUp);
    await this.lookFor({ ...absent, holds: () => absent.holds() && isRightLcd() }, timeoutMs);
  }

  press(target: Button | number): Promise<void> {
    return this.hold(target, PRESS_MS);
  }

  hold(target: Button | number, ms: number): Promise<void> {
    return this.inputs.press(target, ms);
  }

  wait(ms: number): Promise<void> {
    return this.waiter.pause(ms);
  }

  expectPins(wishes: readonly PinWish[], timeoutMs?: number): Promise<void> {
    return this.waiter.until(pinsShow(this.uno.pins, wishes), timeoutMs);
  }

  setPins(settings: readonly PinSetting[]): Promise<void> {
    return this.inputs.set(settings);
  }

  async picture(path: string): Promise<void> {
    await this.caughtUp();
    await savePicture(path, this.lcd.svg(), this.waiter);
  }

  async unplug(): Promise<void> {
    await this.after(this.uno.unplug(), 0);
  }

  async replug(): Promise<void> {
    await this.after(this.uno.replug(), POWER_ON_MS);
  }

  async reset(): Promise<void> {
    await this.after(this.uno.act('reset'), RESTART_MS);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.waiter.end();
    await this.program?.stop();
    await this.boards.stop();
  }

  private async after(action: Promise<void>, ms: number): Promise<void> {
    await this.waiter.during('the board to start', Promise.all([action, this.uno.wait(ms)]));
    await this.caughtUp();
  }

  private async caughtUp(): Promise<void> {
    if (this.program?.hasEnded === false) return this.program.caughtUp();
    const drained = delay(REACTION_MS).then(() => this.boards.drained());
    await this.waiter.during('the board to catch up', drained);
  }

  private learnOwnLcds(): void {
    if (!this.program) this.lcd.learn(this.ownLcds());
  }

  private lcdAdvice(): string[] {
    this.learnOwnLcds();
    return lcdAdvice(this.circuit, this.lcd.made, this.uno.screen.setUp);
  }

  private lookFor(awaited: Expectation, timeoutMs?: number): Promise<void> {
    const seen = () => [
      ...(awaited.seen?.() ?? []),
      ...this.lcdAdvice(),
      ...(this.uno.screen.setUp ? [] : this.lcd.lines()),
    ];
    return this.waiter.until({ ...awaited, seen }, timeoutMs);
  }

  private scene(): string[] {
    const { uno } = this;
    const silent = [...uno.unanswered].map(addressName).join(', ');
    return [
      ...(uno.screen.setUp ? this.lcd.lines() : []),
      ...this.inputs.advice(),
      ...(silent ? [`The program has called I2C address ${silent}, where nothing answers.`] : []),
      ...pinsInUse(uno.pins),
      ...(this.program?.lines() ?? []),
    ];
  }
}
