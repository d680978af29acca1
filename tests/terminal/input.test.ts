import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { InputParser } from '../../src/terminal/input.js';

const key = (name) => ({ type: 'key', key: name });
const text = (characters) =>
  Array.from(characters, (character) => ({ type: 'text', text: character }));

function listen() {
  const events = [];
  return { events, parser: new InputParser((event) => events.push(event)) };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test.each([
  ['arrows in both cursor modes', '\x1b[A\x1bOA\x1b[1;5D', [key('up'), key('up'), key('left')]],
  ['editing keys', '\x7f\x1b[3~\x1b[H\x1b[Z', ['backspace', 'delete', 'home', 'backtab'].map(key)],
  ['Enter on the keypad', '\x1bOM', [key('enter')]],
  ['a click', '\x1b[<0;200;60M\x1b[<0;200;60m', [{ type: 'click', x: 199, y: 59 }]],
  ['a click in the old encoding', '\x1b[M *%\x1b[M#*%', [{ type: 'click', x: 9, y: 4 }]],
  ['the wheel', '\x1b[<65;1;1M', [{ type: 'wheel', direction: 1 }]],
  ['a right click, and unknown sequences', '\x1b[<2;5;5M\x1b[I\x1b[99~a', text('a')],
  [
    'a paste and the key after it',
    '\x1b[200~q\n\x1b\x1b[201~\r',
    [...['q', ' '].map((text) => ({ type: 'paste', text })), key('enter')],
  ],
  ['text in any script', 'é호🐯', text('é호🐯')],
])('%s arrive whole wherever the reads split them', (_, input, expected) => {
  const bytes = Buffer.from(input);
  const splits = Array.from(bytes, (_byte, at) => [bytes.subarray(0, at), bytes.subarray(at)]);
  for (const chunks of [...splits, Array.from(bytes, (byte) => Buffer.of(byte))]) {
    const { events, parser } = listen();
    for (const chunk of chunks) parser.write(chunk);
    vi.runAllTimers();
    expect(events).toEqual(expected);
  }
});

test('only a lone ESC times out: half a mouse report waits and is never typed', () => {
  const { events, parser } = listen();
  for (const chunk of ['\x1b', '\x1b[<0;1', '2;3M']) {
    parser.write(Buffer.from(chunk));
    vi.advanceTimersByTime(60_000);
  }
  expect(events).toEqual([key('escape'), { type: 'click', x: 11, y: 2 }]);
});

test('Ctrl-C gets through an unfinished sequence', () => {
  const { events, parser } = listen();
  parser.write(Buffer.from(`\x1b[${'1'.repeat(1000)}\x03`));
  expect(events).toEqual([key('interrupt')]);
});
