import type { Button } from '../../games/arrows/settings.js';
import { portToNibble, type ExpanderLines } from '../../hardware/pin-map.js';
import type { Light } from '../../lcd/frame.js';
import type { Hd44780, LcdPins } from '../parts/hd44780.js';
import type { Uno } from '../uno.js';

/** What every rig is built from. */
export interface Parts {
  readonly uno: Uno;
  readonly lcd: Hd44780;
  readonly closed: ReadonlySet<Button>;
  /** To be called when the backlight may have changed. */
  readonly onChange: () => void;
}

/** A rig's wiring, from power-on to power-off. */
export interface Circuit {
  /** Carries a change at the Uno's pins or at a contact through the wires. */
  settle(): void;
  backlight(): Light | null;
}

export function lcdPinsAt(lines: ExpanderLines, port: number): LcdPins {
  const isHigh = (bit: number) => ((port >> bit) & 1) === 1;
  const nibble = portToNibble(lines, port);
  return { rs: isHigh(lines.rs), rw: isHigh(lines.rw), e: isHigh(lines.e), nibble };
}
