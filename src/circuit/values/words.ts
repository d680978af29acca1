import { listed, wordOf, type Quantity } from './quantity.js';

const YES = ['on', 'true', 'yes', '1'];
const NO = ['off', 'false', 'no', '0'];

/** On or off, under words of its own if it has them. The first of each is how it is shown. */
export function flag(on = ['on'], off = ['off'], initial = false): Quantity<boolean> {
  return {
    about: `${on[0]} or ${off[0]}`,
    initial,
    control: { kind: 'choice', choices: [false, true] },
    read(written) {
      const word = wordOf(written);
      if ([...on, ...YES].includes(word)) return true;
      return [...off, ...NO].includes(word) ? false : undefined;
    },
    write: (value) => (value ? on[0] : off[0]) ?? '',
  };
}

export const yesOrNo = () => flag(['true'], ['false']);
export const key = () => flag(['pressed', 'down'], ['released', 'up']);

/** One of a few words, of which the first is the initial one. `also` has other words for them. */
export function choice<const Word extends string>(
  words: readonly [Word, ...Word[]],
  also: Readonly<Record<string, NoInfer<Word>>> = {},
): Quantity<Word> {
  const known = new Map([
    ...words.map((word) => [wordOf(word), word] as const),
    ...Object.entries(also),
  ]);
  return {
    about: listed(words),
    initial: words[0],
    control: { kind: 'choice', choices: words },
    read: (written) => known.get(wordOf(written)),
    write: (word) => word,
  };
}

/** Any short text, such as the colour of an LED's case. */
export function name(about: string, initial: string): Quantity<string> {
  return {
    about,
    initial,
    read: (written) => /^#?\w{1,24}$/.exec(wordOf(written))?.[0],
    write: (text) => text,
  };
}
