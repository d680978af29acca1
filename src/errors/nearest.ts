import { distance } from 'fastest-levenshtein';

const MOST_SLIPS = 2;
const LONGEST_KEY = 40;

/** Two neighbours that are swapped count as one slip. */
function slips(typed: string, word: string): number {
  const swapped = Array.from(
    typed.slice(1),
    (_, at) => typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2),
  );
  return Math.min(distance(typed, word), ...swapped.map((each) => 1 + distance(each, word)));
}

/** The word that was meant, if one is near enough for that to be likely. */
export function nearest(typed: string, words: readonly string[]): string | undefined {
  const [best] = words
    .map((word) => ({ word, count: slips(typed, word.toLowerCase()) }))
    .filter(
      ({ word, count }) => count <= MOST_SLIPS && 3 * count <= Math.max(word.length, typed.length),
    )
    .sort((a, b) => a.count - b.count);
  return best?.word;
}

/** Says of each key that is not known that it has no effect, and which was meant if that is plain. */
export function unknownKeys(fields: object, known: readonly string[]): string[] {
  return Object.keys(fields)
    .filter((key) => !known.includes(key))
    .map((key) => {
      const meant = nearest(key.slice(0, LONGEST_KEY).toLowerCase(), known);
      const next = meant ? `Did you mean "${meant}"?` : `Known: ${known.join(', ')}.`;
      return `"${key.slice(0, LONGEST_KEY)}" is not known, and has no effect. ${next}`;
    });
}
