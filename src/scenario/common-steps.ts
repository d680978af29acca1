// The steps that suit a game and any program alike.
import { isSeq } from 'yaml';
import { BUTTONS } from '../hardware/buttons.js';
import { readPinMap, readSettings, readTime } from './file/read-values.js';
import type { Source } from './file/source.js';
import { checkLcdText, type LcdAlphabet } from './lcd/lcd-text.js';
import { readWish } from './pins/pin-values.js';
import { quote } from './quote.js';
import type { CommonTest, StepKind, StepKinds, StepSource } from './steps.js';

function readLcdText(source: Source, node: unknown, alphabet: LcdAlphabet, isRow = false): string {
  const text = source.text(node, 'text (in quotes, if it has a colon)');
  source.checked(node, () => checkLcdText(isRow ? text.trimEnd() : text, alphabet));
  return text;
}

function textStep(name: 'expect' | 'absent', alphabet: LcdAlphabet): StepKind<CommonTest> {
  return {
    option: 'timeout',
    read({ source, value, optionMs }) {
      const text = readLcdText(source, value, alphabet);
      if (text.trim() === '') source.fail(value, `${name} needs some text.`);
      return (test) => test[name](text, optionMs);
    },
  };
}

function boardStep(name: 'unplug' | 'replug' | 'reset'): StepKind<CommonTest> {
  return { bare: true, read: () => (test) => test[name]() };
}

export function holdTimeOf({ source, value, optionMs }: StepSource): number {
  return optionMs ?? source.fail(value, 'hold needs a time: add "for: 1s" below it.');
}

export function lookingSteps(alphabet: LcdAlphabet): StepKinds<CommonTest> {
  const [count, example] =
    alphabet.rows === 2 ? ['two', '"TOP ROW", "BOTTOM ROW"'] : ['four', '"A", "B", "", "D"'];
  return {
    expect: textStep('expect', alphabet),
    rows: {
      option: 'timeout',
      read({ source, value, optionMs }) {
        const node = source.resolve(value);
        if (!isSeq(node) || node.items.length !== alphabet.rows) {
          return source.fail(node, `rows needs a list of ${count}, as in [${example}].`);
        }
        const rows = node.items.map((item) => readLcdText(source, item, alphabet, true));
        return (test) => test.allRows(rows, optionMs);
      },
    },
    absent: textStep('absent', alphabet),
    pin: {
      option: 'timeout',
      read({ source, value, optionMs }) {
        const wishes = readPinMap(source, value, '{D13: high}', readWish);
        return (test) => test.expectPins(wishes, optionMs);
      },
    },
    picture: {
      read({ source, value }) {
        const path = source.text(value, 'a file name');
        if (!/\.svg$/i.test(path)) source.fail(value, `${quote(path)} must end in .svg.`);
        return (test) => test.picture(source.path(path));
      },
    },
  };
}

export const WORKING_STEPS: StepKinds<CommonTest> = {
  press: {
    read({ source, value }) {
      const button = source.word(
        value,
        'button',
        BUTTONS,
        'A pin can be pressed in a scenario with a "program:".',
      );
      return (test) => test.press(button);
    },
  },
  hold: {
    option: 'for',
    read(written) {
      const button = written.source.word(written.value, 'button', BUTTONS);
      const ms = holdTimeOf(written);
      return (test) => test.hold(button, ms);
    },
  },
  set: {
    read({ source, value }) {
      const settings = readSettings(source, value);
      return (test) => test.setPins(settings);
    },
  },
  wait: {
    read({ source, value }) {
      const ms = readTime(source, value);
      return (test) => test.wait(ms);
    },
  },
  unplug: boardStep('unplug'),
  replug: boardStep('replug'),
  reset: boardStep('reset'),
};
