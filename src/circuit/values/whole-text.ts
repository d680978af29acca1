// Awaited text starts where a word starts, and a number in it is all of that number.

const LETTER = String.raw`\p{L}`;

/** What may not stand before text that starts so. A dash after a digit is no minus sign. */
export function startRule(text: string): string {
  if (/^\d/.test(text)) return String.raw`(?<![${LETTER}\d]|(?<![${LETTER}.])\.|(?<!\d)[-−])`;
  if (/^[-.]\d/.test(text)) return String.raw`(?<!\d)`;
  return /^\p{L}/u.test(text) ? `(?<!${LETTER})` : '';
}

/** What may not stand after text that ends so. */
export function endRule(text: string): string {
  return /\d$/.test(text) ? String.raw`(?!\.?\d|e[-+]\d)` : '';
}

/** Gives a test of whether the text stands by itself between what is before and after it. */
export function wholeness(text: string): (before: string, after: string) => boolean {
  const [start, end] = [RegExp(`${startRule(text)}$`, 'u'), RegExp(`^${endRule(text)}`, 'u')];
  return (before, after) => start.test(before) && end.test(after);
}
