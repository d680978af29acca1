// The one pin map: the driver, the simulator, doctor and the wiring pictures all follow it.
import type { Button } from '../games/arrows/settings.js';

export type PerButton<T> = Readonly<Record<Button, T>>;

/** The order of the buttons on D2 to D6, and in `--pins`. */
export const WIRING_ORDER = ['up', 'down', 'left', 'right', 'select'] as const;

export const BUTTON_PINS: PerButton<number> = { up: 2, down: 3, left: 4, right: 5, select: 6 };
/** Jumpers from these to the button pins let a test press the buttons. */
export const LOOPBACK_PINS: PerButton<number> = { up: 8, down: 9, left: 10, right: 11, select: 12 };

export const PIN_COUNT = 20;
export const FIRST_ANALOG_PIN = 14;
export const I2C_PINS = { sda: 18, scl: 19 } as const;
/** D0 and D1 carry the USB link, the LED on D13 can outweigh a pull-up, and A4 and A5 are I2C. */
export const FREE_PINS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17] as const;

export function pinName(pin: number): string {
  return pin < FIRST_ANALOG_PIN ? `D${pin}` : `A${pin - FIRST_ANALOG_PIN}`;
}

/** Which pin, or which bit of an expander's port, carries each of the LCD's lines. */
export interface LcdLines {
  readonly rs: number;
  readonly e: number;
  /** D4 to D7. */
  readonly data: readonly number[];
}

export interface ExpanderLines extends LcdLines {
  readonly rw: number;
}

export interface BackpackMap extends ExpanderLines {
  readonly backlight: number;
  readonly litWhen: 0 | 1;
}

export const BACKPACKS = {
  common: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, litWhen: 1 },
  mjkdz: { rs: 6, rw: 5, e: 4, data: [0, 1, 2, 3], backlight: 7, litWhen: 0 },
  electrofun: { rs: 4, rw: 5, e: 6, data: [0, 1, 2, 3], backlight: 7, litWhen: 0 },
  lcm1602: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, litWhen: 0 },
} as const satisfies Record<string, BackpackMap>;
export type BackpackName = keyof typeof BACKPACKS;
export const BACKPACK_NAMES = Object.keys(BACKPACKS) as BackpackName[];

/** PCF8574 and PCF8574A. The usual ones come first, and last the two where OLEDs also sit. */
export const BACKPACK_ADDRESSES = [
  0x27, 0x3f, 0x20, 0x38, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x39, 0x3a, 0x3b, 0x3e, 0x3c, 0x3d,
] as const;

export function addressName(address: number): string {
  return `0x${address.toString(16).toUpperCase().padStart(2, '0')}`;
}

/** Its RW line is tied to ground, so this LCD cannot be read. */
export const KEYPAD_SHIELD = {
  lcd: { rs: 8, e: 9, data: [4, 5, 6, 7] },
  /** Never driven high: on many shields it feeds a transistor with no resistor between. */
  backlightPin: 10,
  analogChannel: 0,
} as const;

/** What A0 reads with no key down, and with each key of the known resistor ladders. */
export const LADDER_IDLE = 1023;
export const LADDERS = {
  'v1.0': { right: 0, up: 144, down: 329, left: 504, select: 741 },
  'v1.1': { right: 0, up: 205, down: 405, left: 623, select: 824 },
  clone: { right: 0, up: 100, down: 257, left: 411, select: 640 },
  cytron: { right: 0, up: 512, down: 683, left: 768, select: 819 },
} as const satisfies Record<string, PerButton<number>>;
export type LadderName = keyof typeof LADDERS;
export const LADDER_NAMES = Object.keys(LADDERS) as LadderName[];

/** Bits of the MCP23017's ports. The buttons and the backlight's colours are all active low. */
export const RGB_SHIELD = {
  address: 0x20,
  portA: { buttons: { select: 0, right: 1, down: 2, up: 3, left: 4 }, red: 6, green: 7 },
  portB: { lcd: { rs: 7, rw: 6, e: 5, data: [4, 3, 2, 1] }, blue: 0 },
} as const;

/** Spreads a nibble over the data lines' bits. */
export function nibbleToPort({ data }: LcdLines, nibble: number): number {
  return data.reduce((port, bit, index) => port | (((nibble >> index) & 1) << bit), 0);
}

export function portToNibble({ data }: LcdLines, port: number): number {
  return data.reduce((nibble, bit, index) => nibble | (((port >> bit) & 1) << index), 0);
}
