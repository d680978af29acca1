import type { BackpackName } from '../../../hardware/backpacks.js';
import type { PerButton } from '../../../hardware/buttons.js';
import type { LadderName } from '../../../hardware/ladders.js';

type Pin = number | string;
type Pins = string | readonly Pin[];

/** The type of each fitting's options. An option whose key is not here does not compile. */
export interface FittingChoices {
  readonly address?: number;
  readonly backpack?: BackpackName;
  readonly pins?: PerButton<number>;
  readonly ladder?: LadderName;
  readonly lcdPins?: Pins;
  readonly joystick?: Pins;
  readonly joystickFlip?: 'none' | 'x' | 'y' | 'xy';
  readonly leds?: Pins;
  readonly buzzer?: Pin;
  readonly piezo?: Pin;
}
