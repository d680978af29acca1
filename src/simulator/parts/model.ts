import type { Button } from '../../hardware/buttons.js';
import type { Light } from '../../hardware/lcd/frame.js';
import { portToNibble, type ExpanderLines } from '../../hardware/lcd/lines.js';
import type { Hd44780, LcdPins } from '../devices/hd44780.js';
import type { Uno } from '../uno.js';

/** How a simulated rig differs from a sound one. */
export interface WiringOptions {
  /** The buttons whose loopback jumper is fitted. */
  readonly jumpers?: readonly Button[];
  /** The LCD's RW is tied to ground, so it cannot be read. */
  readonly writeOnly?: boolean;
  /** The buttons go to 5 V and have pull-down resistors, as a plain `five.Button` expects. */
  readonly pullDown?: boolean;
  /** The rig's joystick is not plugged in. */
  readonly noStick?: boolean;
  /** The RGB shield has the one-colour LCD, whose backlight is on the red line. */
  readonly oneColour?: boolean;
}

/** A symbol's LED, or the sounder. */
export type Output = Button | 'sounder';

/** What a part is wired to. */
export interface Surroundings {
  readonly options: WiringOptions;
  readonly uno: Uno;
  readonly lcd: Hd44780;
  readonly closed: ReadonlySet<Button>;
  /** To be called when the backlight may have changed. */
  readonly onChange: () => void;
  readonly onOutput: (output: Output, on: boolean) => void;
}

/** A part on its pins, from power-on to power-off. */
export interface PartModel {
  /** Carries a change at the Uno's pins or at a contact through its wires. */
  settle?(): void;
  /** A display's. Null is dark. */
  readonly backlight?: () => Light | null;
}

export function lcdPinsAt(lines: ExpanderLines, port: number): LcdPins {
  const isHigh = (bit: number) => ((port >> bit) & 1) === 1;
  const nibble = portToNibble(lines, port);
  return { rs: isHigh(lines.rs), rw: isHigh(lines.rw), e: isHigh(lines.e), nibble };
}

/** The middle of the voltages that give an analog reading. */
export function voltsOf(reading: number): number {
  return ((reading + 0.5) * 5) / 1024;
}
