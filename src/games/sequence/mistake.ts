import type { Button } from '../../hardware/buttons.js';
import { COLUMNS, makeFrame } from '../../hardware/lcd/frame.js';
import { SYMBOL_GLYPHS } from '../../hardware/lcd/glyphs.js';
import { t } from '../../language/language.js';
import { glyphsOf, type ConsoleScreen } from './screens.js';

export interface Mistake {
  readonly wanted: readonly Button[];
  readonly pressed: readonly Button[];
}

export const MISTAKE_HINT = '^ SHOW ME';

/** The brackets take two cells. */
const SYMBOLS_IN_VIEW = COLUMNS - 2;

/** The right sequence above the one that was pressed, with the first difference in brackets. */
export function mistakeScreen({ wanted, pressed }: Mistake): ConsoleScreen {
  const at = wanted.findIndex((button, index) => button !== pressed[index]);
  const from = Math.max(0, Math.min(at - (SYMBOLS_IN_VIEW >> 1), wanted.length - SYMBOLS_IN_VIEW));
  const row = (buttons: readonly Button[]) => {
    const glyphs = glyphsOf(buttons);
    return [...glyphs.slice(from, at), `[${glyphs[at] ?? ' '}]`, ...glyphs.slice(at + 1)].join('');
  };
  return {
    frame: makeFrame(row(wanted), row(pressed)),
    words: t.console.slip(at + 1),
    banner: SYMBOL_GLYPHS[wanted[at] ?? 'select'],
  };
}
