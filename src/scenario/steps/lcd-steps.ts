import type { Check, Proof, Timing } from '../checks/check.js';
import type { Cells } from '../lcd/cells.js';
import { rowsShown, textAbsent, textShown } from '../lcd/lcd-checks.js';
import { checkLcdText, type LcdAlphabet } from '../lcd/lcd-text.js';
import type { LcdView } from '../lcd/lcd-view.js';
import { savePicture } from '../lcd/save-picture.js';
import { quote } from '../quote.js';
import type { Written } from '../written/written.js';
import { CHECK, type Step, type StepContext, type StepKind } from './kind.js';
import { listOf, TEXT } from './schemas.js';

const ROW_COUNTS = ['', 'one', 'two', 'three', 'four'];

function alphabetFor(value: Written, { alphabet }: StepContext): LcdAlphabet {
  const example = 'lcd: { type: lcd-backpack }';
  return (
    alphabet ?? value.fail(`This needs an LCD, and no part is one. Add one, as in ${example}.`)
  );
}

function readText(value: Written, alphabet: LcdAlphabet, isRow = false): string {
  const text = value.text('text (in quotes, if it has a colon)');
  value.checked(() => checkLcdText(isRow ? text.trimEnd() : text, alphabet));
  return text;
}

function lookFor(
  timing: Timing,
  make: (cells: () => Cells, flush: Proof, lcd: LcdView) => Check,
): Step {
  return async (harness) => {
    const { lcd, flush } = harness;
    // What was seen before says nothing if a wire has come out since.
    await lcd.confirm?.();
    await harness.checkView((view) => {
      const check = make(() => view.cells(), flush, lcd);
      return { ...check, seen: () => [...(check.seen?.() ?? []), ...(lcd.advice?.() ?? [])] };
    }, timing);
  };
}

function textStep(name: string, about: string, check: typeof textAbsent): StepKind {
  return {
    ...CHECK,
    about,
    schema: TEXT,
    read(value, timing, context) {
      const text = readText(value, alphabetFor(value, context));
      if (text.trim() === '') value.fail(`${name} needs some text.`);
      return lookFor(timing, (cells, flush, lcd) => check(cells, text, flush, lcd));
    },
  };
}

export const LCD_STEPS = {
  expect: textStep('expect', 'Waits until a row of the LCD holds this text.', textShown),
  absent: textStep('absent', 'Waits until no row of the LCD holds this text.', textAbsent),
  rows: {
    ...CHECK,
    about: 'Waits until the rows of the LCD are exactly these, but for trailing spaces.',
    schema: listOf(TEXT, { minItems: 1, maxItems: 4 }),
    read(value, timing, context) {
      const alphabet = alphabetFor(value, context);
      const items = value.items() ?? [];
      const example = ['"A"', '"B"', '""', '"D"'].slice(0, alphabet.rows).join(', ');
      if (items.length !== alphabet.rows)
        value.fail(`rows needs a list of ${ROW_COUNTS[alphabet.rows]}, as in [${example}].`);
      const rows = items.map((item) => readText(item, alphabet, true));
      return lookFor(timing, (cells, flush) => rowsShown(cells, rows, flush));
    },
  },
  picture: {
    about: 'Saves a picture of the LCD as an SVG file.',
    schema: { type: 'string', pattern: '\\.[sS][vV][gG]$' },
    read(value, _timing, context) {
      alphabetFor(value, context);
      const path = value.path('a file name');
      if (!/\.svg$/i.test(path)) value.fail(`${quote(value.text('a name'))} must end in .svg.`);
      return async ({ lcd, target, waiter }) => {
        await target.caughtUp();
        await savePicture(path, lcd.svg(), waiter);
      };
    },
  },
} satisfies Record<string, StepKind>;
