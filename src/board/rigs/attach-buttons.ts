import type { Button } from '../../games/arrows/settings.js';
import { pinName } from '../../hardware/pin-map.js';
import type { Rig } from '../../hardware/rig.js';
import { Buttons } from '../buttons/buttons.js';
import { pinButtons } from '../buttons/pins.js';
import { ladderButtons, rgbShieldButtons } from '../buttons/polled.js';
import type { Connection } from '../connection.js';
import { BoardFailure } from '../failures.js';

/** On the RGB shield, the LCD must have been found first: that sets up the expander. */
export function attachButtons(connection: Connection, rig: Rig): Promise<Buttons> {
  switch (rig.kind) {
    case 'breadboard':
      return Buttons.attach(connection, pinButtons(rig.pins));
    case 'keypad-shield':
      return Buttons.attach(connection, ladderButtons(rig.ladder));
    case 'rgb-shield':
      return Buttons.attach(connection, rgbShieldButtons);
  }
}

export function buttonName(rig: Rig, button: Button): string {
  const name = button.toUpperCase();
  return rig.kind === 'breadboard' ? `${name} (${pinName(rig.pins[button])})` : name;
}

/** Names the buttons that are down although nobody was asked to press them. */
export function heldButtons(rig: Rig, down: readonly Button[]): BoardFailure | null {
  if (down.length === 0) return null;
  const names = down.map((button) => buttonName(rig, button)).join(', ');
  return new BoardFailure(
    'buttons',
    `${names}: held down, or wired the other way.`,
    rig.kind === 'breadboard'
      ? 'A button joins its pin to GND only when pressed: use diagonal legs, and no resistor.'
      : 'Free the key, and check that the shield is seated and that --rig names it.',
  );
}
