import type { Button } from './settings.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export interface Initials {
  readonly letters: string;
  readonly cursor: number;
}

export const BLANK_INITIALS: Initials = { letters: 'AAA', cursor: 0 };

export function editInitials(
  { letters, cursor }: Initials,
  button: Exclude<Button, 'select'>,
): Initials {
  const step = button === 'up' || button === 'right' ? 1 : -1;
  if (button === 'left' || button === 'right') {
    return { letters, cursor: (cursor + step + letters.length) % letters.length };
  }
  const index = ALPHABET.indexOf(letters.charAt(cursor)) + step + ALPHABET.length;
  const letter = ALPHABET.charAt(index % ALPHABET.length);
  return { letters: letters.slice(0, cursor) + letter + letters.slice(cursor + 1), cursor };
}
