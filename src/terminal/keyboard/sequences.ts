// What the control characters and escape sequences of xterm, rxvt, kitty and the rest stand for.
import type { InputEvent, Key, Reply } from './events.js';

const CONTROL_KEYS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'interrupt',
  '\x1a': 'suspend',
  '\x0c': 'repaint',
};

/** By a sequence's last character. rxvt sends small letters for an arrow with Shift or Ctrl. */
const LETTER_KEYS: Record<string, Key> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  a: 'up',
  b: 'down',
  c: 'right',
  d: 'left',
  H: 'home',
  F: 'end',
  Z: 'backtab',
};

const NUMBERED_KEYS: Record<number, Key> = {
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  21: 'f10',
};
/** A tilde, or one of rxvt's marks for Shift, Ctrl and both. */
const NUMBERED_ENDINGS = '~$^@';

/** macOS sends these for Option with an arrow or with Backspace. */
const ALT_KEYS: Record<string, Key> = { b: 'left', f: 'right', '\x7f': 'backspace' };

/** In application mode the keypad sends ESC O and its character's code plus this. */
const KEYPAD_OFFSET = 64;
const KEYPAD_ENDINGS = /[IMj-y]/;

const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
/** Shift, Alt and Ctrl in a mouse report. */
const MOUSE_MODIFIERS = 0b11100;
const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
const CONTROL_CODE_BITS = 0x1f;
/** Old mouse reports add this to each number, to make it a printable byte. */
export const OLD_MOUSE_OFFSET = 32;

function keyEvent(key: Key | undefined): InputEvent | null {
  return key ? { type: 'key', key } : null;
}

/** Unknown controls, and what stands for bytes that were not UTF-8, are nothing. */
export function characterEvent(character: string): InputEvent | null {
  if (!/[\p{Cc}\ufffd]/u.test(character)) return { type: 'text', text: character };
  return keyEvent(CONTROL_KEYS[character]);
}

export function altEvent(character: string): InputEvent | null {
  return keyEvent(ALT_KEYS[character]);
}

export function mouseEvent([code = -1, column = 0, row = 0]: number[]): InputEvent | null {
  const button = code & ~MOUSE_MODIFIERS;
  if (button === WHEEL_UP || button === WHEEL_DOWN) {
    return { type: 'wheel', direction: button === WHEEL_UP ? -1 : 1 };
  }
  const isCell = [column, row].every((place) => Number.isInteger(place) && place > 0);
  return code >= 0 && button === 0 && isCell ? { type: 'click', x: column - 1, y: row - 1 } : null;
}

/** A key by its code, in the modes of kitty and xterm that a program which crashed may leave on. */
function codedEvent(code = 0, modifiers = 1): InputEvent | null {
  const held = modifiers - 1;
  if (!Number.isInteger(code) || code < 1 || code > 0x7f || held & ALT) return null;
  const character = String.fromCharCode(held & CTRL ? code & CONTROL_CODE_BITS : code);
  return character === '\t' && held & SHIFT ? keyEvent('backtab') : characterEvent(character);
}

/** `body` is all between the ESC and the last character: "[" or "O", then any parameters. */
export function sequenceEvent(body: string, last: string): InputEvent | Reply | null {
  const parameters = body.slice(1);
  const numbers = parameters.replace('<', '').split(';').map(Number);
  const [first = 0, second, third] = numbers;
  if (body.startsWith('O')) {
    if (last === 'X') return characterEvent('=');
    if (!KEYPAD_ENDINGS.test(last)) return keyEvent(LETTER_KEYS[last]);
    return characterEvent(String.fromCharCode(last.charCodeAt(0) - KEYPAD_OFFSET));
  }
  if (parameters.startsWith('<')) return last === 'M' ? mouseEvent(numbers) : null;
  if (/^[?>=]/.test(parameters) || 'tR'.includes(last)) return { type: 'reply', text: body + last };
  // rxvt's own form of a mouse report.
  if (last === 'M') return mouseEvent(numbers.with(0, first - OLD_MOUSE_OFFSET));
  if (last === 'u') return codedEvent(first, second);
  if (last === '~' && first === 27) return codedEvent(third, second);
  if (NUMBERED_ENDINGS.includes(last)) return keyEvent(NUMBERED_KEYS[first]);
  return /^(1?;?\d?|1;\d+)$/.test(parameters) ? keyEvent(LETTER_KEYS[last]) : null;
}
