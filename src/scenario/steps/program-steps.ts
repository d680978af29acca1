// The steps that need a process to talk to.
import type { Harness } from '../harness.js';
import { outputComes, outputStaysAway, Search } from '../output/output-checks.js';
import { readSought, SOUGHT_KEYS } from '../output/sought.js';
import { StepSkipped } from '../target.js';
import { WaitedInVain } from '../waiter.js';
import { KEY_NAMES, readKey } from './keys.js';
import { CHECK, type Step, type StepKind } from './kind.js';
import { fieldsSchema, suggesting, TEXT } from './schemas.js';

const SOUGHT = {
  anyOf: [TEXT, fieldsSchema(Object.fromEntries(SOUGHT_KEYS.map((key) => [key, TEXT])))],
};

function typing(text: string): Step {
  return (test) =>
    test.input(() => {
      test.program.output.noteTyping();
      return test.program.type(text);
    });
}

function skipIfInputWas({ hasMissedInput }: Harness, why: string): void {
  if (hasMissedInput) throw new StepSkipped(`${why}, but an input before it was skipped`);
}

export const PROGRAM_STEPS = {
  output: {
    ...CHECK,
    about: 'Waits for the program to write this: text, a pattern, or a number in a range.',
    schema: SOUGHT,
    read(value, timing) {
      const sought = readSought(value);
      return async (test) => {
        const { program } = test;
        const search = new Search(program.output, sought);
        try {
          await test.check(
            outputComes(search, !!timing.for, () => program.hasEnded),
            timing,
          );
        } catch (error) {
          if (error instanceof WaitedInVain) skipIfInputWas(test, 'it did not come');
          throw error;
        }
        const { start = 0, end = 0 } = search.match ?? {};
        program.output.forget(end);
        // It may have been found in the report of a crash, which comes before the exit does.
        if (start < program.output.errorEnd) await test.target.caughtUp();
        test.waiter.throwIfBroken();
      };
    },
  },
  'no-output': {
    ...CHECK,
    about: 'Fails if the program writes this within the time that `for` gives, or half a second.',
    schema: SOUGHT,
    timing: ['for'],
    read(value, timing) {
      const sought = readSought(value, true);
      return async (test) => {
        const check = outputStaysAway(new Search(test.program.output, sought));
        await test.check(check, { for: timing.for ?? test.target.reactionMs });
        skipIfInputWas(test, 'it stayed away');
      };
    },
  },
  type: {
    about: 'Types a line, into the REPL or whatever reads stdin.',
    schema: TEXT,
    read: (value) =>
      typing(`${value.text('a line of text (in quotes, if it has a colon or brackets)')}\n`),
  },
  key: {
    about: 'Types one character, or a named key.',
    schema: suggesting(KEY_NAMES),
    read: (value) => typing(value.checked(() => readKey(value.text('a key')))),
  },
} satisfies Record<string, StepKind>;
