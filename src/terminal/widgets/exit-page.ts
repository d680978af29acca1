import { t } from '../../language/language.js';
import { shortcut, type Shortcut } from './page.js';
import { QuestionPage } from './question-page.js';
import type { Shell } from './shell.js';

/** No arrow and no Enter leads out of the program from here. */
class ExitPage extends QuestionPage {
  constructor(
    private readonly exit: () => void,
    private readonly stay: () => void,
  ) {
    super(
      t.exit,
      t.warnings.pressQ,
      [{ label: t.players.keepPlaying, icon: '👍', run: stay }],
      stay,
    );
  }

  override shortcuts(): Shortcut[] {
    return [
      ...this.answers.shortcuts(),
      shortcut(['q'], ['Q', t.exit], this.exit),
      // Taking Up and Down keeps the cursor off the hints.
      { keys: ['escape', 'up', 'down'], run: this.stay },
    ];
  }
}

/** A key of its own or a click ends the program at once. A child's stray presses cannot. */
export function guardedExit(shell: Shell, exit: () => void): () => void {
  return () => (shell.isConfirming ? shell.push(new ExitPage(exit, () => shell.pop())) : exit());
}
