import { MAX_SEED } from '../random.js';

/** The seeds of one run's games: `first` and those after it, or random ones. */
export function seedsFrom(first = Math.floor(Math.random() * MAX_SEED)): () => number {
  let games = 0;
  return () => (first + games++) >>> 0;
}
