import type { Light } from '../../hardware/lcd/frame.js';
import { nibbleToPort } from '../../hardware/lcd/lines.js';
import { GPIOA, GPIOB, GPPUA, IOCON, IODIRA, IODIRB, SEQOP } from '../../hardware/mcp23017.js';
import { RGB_SHIELD } from '../../hardware/parts/rgb-shield.js';
import type { I2cChip } from '../i2c.js';
import { ExpanderBus } from './expander-bus.js';

const { portA, portB } = RGB_SHIELD;
const BUTTON_BITS = Object.values(portA.buttons).reduce<number>(
  (mask, bit) => mask | (1 << bit),
  0,
);

/** A high bit turns its colour off. */
const LIGHTS: Record<Light, { a: number; b: number }> = {
  plain: { a: 0, b: 0 },
  green: { a: 1 << portA.red, b: 1 << portB.blue },
  red: { a: 1 << portA.green, b: 1 << portB.blue },
};

/** The Adafruit shield's MCP23017: the LCD on port B, and a backlight of three colours. */
export class RgbShieldBus extends ExpanderBus {
  protected readonly statesPerMessage = this.chip.writeLimit / 2;
  private light = LIGHTS.plain;

  constructor(chip: I2cChip) {
    super(chip, portB.lcd, GPIOB);
  }

  protected get otherBits(): number {
    return this.light.b;
  }

  override prepare(): void {
    super.prepare();
    this.chip.write([IOCON, SEQOP]);
    this.chip.write([GPPUA, BUTTON_BITS]);
    this.chip.write([IODIRA, BUTTON_BITS, 0]);
    this.chip.write([GPIOA, this.light.a, this.light.b]);
  }

  setLight(light: Light): void {
    if (LIGHTS[light] === this.light) return;
    this.flush();
    this.light = LIGHTS[light];
    this.prepare();
  }

  /** The register pointer swaps between B and A, so port A is written between the states. */
  protected send(states: number[]): void {
    this.chip.write([GPIOB, ...states.flatMap((state) => [state, this.light.a]).slice(0, -1)]);
  }

  protected yieldDataLines(yielded: boolean): void {
    this.flush();
    this.chip.write([IODIRB, yielded ? nibbleToPort(portB.lcd, 0x0f) : 0]);
  }
}
