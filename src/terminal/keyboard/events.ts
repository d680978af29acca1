export type Key =
  | 'up'
  | 'down'
  | 'right'
  | 'left'
  | 'home'
  | 'end'
  | 'pageup'
  | 'pagedown'
  | 'enter'
  | 'escape'
  | 'tab'
  | 'backtab'
  | 'backspace'
  | 'delete'
  | 'f10'
  | 'interrupt'
  | 'suspend'
  | 'repaint';

/** What the player did. */
export type InputEvent =
  | { readonly type: 'key'; readonly key: Key }
  /** One code point. */
  | { readonly type: 'text'; readonly text: string }
  /** Some or all of a paste, which is never a command. */
  | { readonly type: 'paste'; readonly text: string }
  /** The left button went down on this cell, counted from 0. */
  | { readonly type: 'click'; readonly x: number; readonly y: number }
  | { readonly type: 'wheel'; readonly direction: 1 | -1 };

/** The terminal's answer to a question: its sequence, without the ESC and any terminator. */
export interface Reply {
  readonly type: 'reply';
  readonly text: string;
}
