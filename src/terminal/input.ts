import { StringDecoder } from 'node:string_decoder';

const CONTROL_KEYS = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\x7f': 'backspace',
  '\b': 'backspace',
  '\x03': 'interrupt',
  '\x1a': 'suspend',
  '\x0c': 'repaint',
} as const;

/** By a sequence's last character, or by its number when it ends in a tilde. */
const SEQUENCE_KEYS = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  Z: 'backtab',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  21: 'f10',
} as const;

type ValueOf<T> = T[keyof T];
export type Key = ValueOf<typeof CONTROL_KEYS> | ValueOf<typeof SEQUENCE_KEYS> | 'escape';

export type InputEvent =
  | { readonly type: 'key'; readonly key: Key }
  /** One code point. */
  | { readonly type: 'text'; readonly text: string }
  /** One code point of pasted text, which is never a command. */
  | { readonly type: 'paste'; readonly text: string }
  /** The left button went down on this cell, counted from 0. */
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly direction: 1 | -1 };

const ESC = '\x1b';
const CTRL_C = '\x03';
/** Only an ESC with nothing after it is timed out. A longer beginning waits for its end. */
const LONE_ESCAPE_MS = 100;
const LONGEST_SEQUENCE = 32;
/** A terminal with no decimal reports sends this, then button, column and row as three bytes. */
const OLD_MOUSE = `${ESC}[M`;
const OLD_MOUSE_OFFSET = 32;
const PASTE_START = `${ESC}[200~`;
const PASTE_END = `${ESC}[201~`;
const WHEEL_UP = 64;
const WHEEL_DOWN = 65;
/** Shift, Alt and Ctrl in a mouse report. */
const MODIFIER_BITS = 0b11100;

function keyEvent(keys: Record<string, Key>, name: string): InputEvent | null {
  const key = keys[name];
  return key ? { type: 'key', key } : null;
}

function mouseEvent(parameters: string): InputEvent | null {
  const [code = -1, column = 0, row = 0] = parameters.split(';').map(Number);
  const button = code & ~MODIFIER_BITS;
  if (button === WHEEL_UP || button === WHEEL_DOWN) {
    return { type: 'wheel', direction: button === WHEEL_UP ? -1 : 1 };
  }
  return button === 0 ? { type: 'click', x: column - 1, y: row - 1 } : null;
}

function sequenceEvent(parameters: string, final: string): InputEvent | null {
  if (parameters.startsWith('<')) return final === 'M' ? mouseEvent(parameters.slice(1)) : null;
  return keyEvent(SEQUENCE_KEYS, final === '~' ? String(parseInt(parameters)) : final);
}

/** Turns a terminal's bytes into events, wherever the reads happen to split them. */
export class InputParser {
  private readonly decoder = new StringDecoder('utf8');
  private sequence = '';
  private pasting = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly onEvent: (event: InputEvent) => void) {}

  write(bytes: Buffer): void {
    clearTimeout(this.timer);
    for (const character of this.decoder.write(bytes)) this.take(character);
    if (this.sequence === ESC && !this.pasting) {
      this.timer = setTimeout(() => this.finish({ type: 'key', key: 'escape' }), LONE_ESCAPE_MS);
      this.timer.unref();
    }
  }

  private take(character: string): void {
    if (this.sequence + character === PASTE_START) return this.setPasting(true);
    // Ctrl-C ends a paste too, or one whose end was lost would lock the keyboard.
    if (character === CTRL_C) this.pasting = false;
    if (this.pasting) return this.takePasted(character);
    if (this.sequence.startsWith(OLD_MOUSE) && character !== ESC)
      return this.takeOldMouse(character);
    if (this.sequence === ESC && character !== '[' && character !== 'O') {
      this.finish({ type: 'key', key: 'escape' });
    }
    if (character === ESC) this.sequence = ESC;
    else if (character < ' ' || character === '\x7f')
      this.finish(keyEvent(CONTROL_KEYS, character));
    else if (this.sequence === '') this.finish({ type: 'text', text: character });
    else if (this.sequence + character === OLD_MOUSE) this.sequence = OLD_MOUSE;
    else if (this.sequence !== ESC && character >= '@') {
      this.finish(sequenceEvent(this.sequence.slice(2), character));
    } else if (this.sequence.length < LONGEST_SEQUENCE) this.sequence += character;
  }

  private setPasting(pasting: boolean): void {
    this.pasting = pasting;
    this.sequence = '';
  }

  private takePasted(character: string): void {
    const sequence = character === ESC ? ESC : this.sequence + character;
    if (sequence === PASTE_END) this.setPasting(false);
    else if (PASTE_END.startsWith(sequence)) this.sequence = sequence;
    else this.finish({ type: 'paste', text: character.replace(/\p{Cc}/u, ' ') });
  }

  private takeOldMouse(character: string): void {
    this.sequence += character;
    const values = Array.from(
      this.sequence.slice(OLD_MOUSE.length),
      (byte) => byte.charCodeAt(0) - OLD_MOUSE_OFFSET,
    );
    if (values.length === 3) this.finish(mouseEvent(values.join(';')));
  }

  private finish(event: InputEvent | null): void {
    this.sequence = '';
    if (event) this.onEvent(event);
  }
}
