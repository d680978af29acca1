import type { Button } from '../../hardware/buttons.js';
import type { BoardFailure } from '../failures.js';

/** What an LCD can look like. `text` is the test's own words. */
export type Sight = 'text' | 'dark' | 'blank' | 'blocks' | 'rubbish';

/** Whoever is at the rig, to see and do what software cannot. */
export interface User {
  tell(finding: string): void;
  /** `afterTrimmer` has them turn the contrast trimmer first. */
  look(afterTrimmer: boolean): Promise<Sight>;
  /** Which number the LCD has shown in words that can be read, from 1 to `most`, if any. */
  readNumber(most: number): Promise<number | undefined>;
  /** Returns a function to call when the press has come, or is no longer awaited. */
  askForPress(words: string, button: Button): () => void;
  /** Chooses what to do about one button. It may throw the failure instead. */
  chooseForButton(button: Button, failure: BoardFailure): Promise<'again' | 'key'>;
}
