import { printable } from '../terminal/text.js';

/** A message for the user, on stderr. It may quote what they typed or what a device sent. */
export function say(message: string): void {
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}
