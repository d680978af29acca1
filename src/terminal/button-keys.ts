import { BUTTONS, type Button } from '../hardware/buttons.js';
import { CONFIRM_KEYS } from './widgets/page.js';

/** The button of a rig that a key stands for. */
export function buttonForKey(key: string): Button | undefined {
  return CONFIRM_KEYS.includes(key) ? 'select' : BUTTONS.find((button) => button === key);
}
