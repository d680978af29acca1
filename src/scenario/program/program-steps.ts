import { BUTTONS, type Button } from '../../hardware/buttons.js';
import { LCD_SIZES } from '../../hardware/lcd/screen.js';
import type { Circuit } from '../circuit.js';
import { holdTimeOf, lookingSteps, WORKING_STEPS } from '../common-steps.js';
import { readTime } from '../file/read-values.js';
import type { Source } from '../file/source.js';
import { programAlphabet } from '../lcd/lcd-text.js';
import { readTestPin } from '../pins/pin-values.js';
import type { CommonTest, StepKind, StepKinds } from '../steps.js';
import type { UnoTest } from '../uno/uno-test.js';
import { readKey } from './keys.js';
import type { ProgramTest } from './program-test.js';

function readTarget(source: Source, node: unknown): Button | number {
  const text = source.text(node, 'a button or a pin');
  return /\d/.test(text)
    ? source.checked(node, () => readTestPin(text))
    : source.word(node, 'button', BUTTONS, 'Or name a pin, such as D2.');
}

function on(
  unoOf: (test: ProgramTest) => UnoTest,
  kinds: StepKinds<CommonTest>,
): StepKinds<ProgramTest> {
  const onUno = (kind: StepKind<CommonTest>): StepKind<ProgramTest> => ({
    ...kind,
    read(written) {
      const step = kind.read(written);
      return async (test) => step(unoOf(test));
    },
  });
  return Object.fromEntries(Object.entries(kinds).map(([name, kind]) => [name, onUno(kind)]));
}

/** The steps that need a process to talk to. */
export const PROCESS_STEPS: StepKinds<ProgramTest> = {
  output: {
    option: 'timeout',
    read({ source, value, optionMs }) {
      const text = source.text(value, 'text (in quotes, if it has a colon)');
      if (text.trim() === '') source.fail(value, 'output needs some text.');
      return (test) => test.expectOutput(text, optionMs);
    },
  },
  type: {
    read({ source, value }) {
      const line = source.text(value, 'a line of text (in quotes, if it has a colon or brackets)');
      return (test) => test.program.type(`${line}\n`);
    },
  },
  key: {
    read({ source, value }) {
      const key = source.checked(value, () => readKey(source.text(value, 'a key')));
      return (test) => test.program.type(key);
    },
  },
};

export function programSteps({ size }: Circuit): StepKinds<ProgramTest> {
  return {
    ...on((test) => test.uno, lookingSteps(programAlphabet(LCD_SIZES[size]))),
    ...on((test) => test.unoToWork, WORKING_STEPS),
    ...PROCESS_STEPS,
    press: {
      read({ source, value }) {
        const target = readTarget(source, value);
        return async (test) => test.unoToWork.press(target);
      },
    },
    hold: {
      option: 'for',
      read(written) {
        const [target, ms] = [readTarget(written.source, written.value), holdTimeOf(written)];
        return async (test) => test.unoToWork.hold(target, ms);
      },
    },
    wait: {
      read({ source, value }) {
        const ms = readTime(source, value);
        return (test) => test.waiter.pause(ms);
      },
    },
  };
}
