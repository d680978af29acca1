export const LEVELS = ['high', 'low', 'open'] as const;
/** A pin is open when nothing drives or pulls it. */
export type Level = (typeof LEVELS)[number];

export const PIN_MODES = ['input', 'pull-up', 'analog', 'output', 'pwm', 'servo', 'i2c'] as const;
export type PinMode = (typeof PIN_MODES)[number];

export interface PinState {
  readonly level: Level;
  readonly mode: PinMode;
  /** The computer has given it a mode. StandardFirmata starts D2 to D13 as low outputs by itself. */
  readonly setUp: boolean;
}

export interface PinChange extends PinState {
  readonly pin: number;
  readonly atMs: number;
}

/** A change of level, in the board's own time. */
export interface Edge {
  readonly atMs: number;
  readonly level: Level;
}
