import { dirname, resolve } from 'node:path';
import { isSeq } from 'yaml';
import { BUTTONS } from '../hardware/buttons.js';
import { COLUMNS } from '../hardware/lcd/frame.js';
import { readTime } from './file/read-step.js';
import { quote, type Source } from './file/source.js';
import type { StepKind, StepKinds } from './steps.js';

function readLcdText(source: Source, node: unknown): string {
  const text = source.text(node, 'text (in quotes, if it has a colon)');
  if (text.trimEnd().length <= COLUMNS) return text;
  source.fail(node, `${quote(text)} cannot be on the LCD: a row has ${COLUMNS} characters.`);
}

function textStep(name: 'expect' | 'absent'): StepKind {
  return {
    option: 'timeout',
    read({ source, value, optionMs }) {
      const text = readLcdText(source, value);
      if (text.trim() === '') source.fail(value, `${name} needs some text.`);
      return (test) => test[name](text, optionMs);
    },
  };
}

function boardStep(name: 'unplug' | 'replug' | 'reset'): StepKind {
  return { bare: true, read: () => (test) => test[name]() };
}

/** The steps that suit any program. */
export const COMMON_STEPS: StepKinds = {
  expect: textStep('expect'),
  rows: {
    option: 'timeout',
    read({ source, value, optionMs }) {
      const node = source.resolve(value);
      if (!isSeq(node) || node.items.length !== 2) {
        return source.fail(node, 'rows needs a list of two, as in ["TOP ROW", "BOTTOM ROW"].');
      }
      const [top = '', bottom = ''] = node.items.map((item) => readLcdText(source, item));
      return (test) => test.rows(top, bottom, optionMs);
    },
  },
  absent: textStep('absent'),
  press: {
    read({ source, value }) {
      const button = source.word(value, 'button', BUTTONS);
      return (test) => test.press(button);
    },
  },
  hold: {
    option: 'for',
    read({ source, value, optionMs }) {
      const button = source.word(value, 'button', BUTTONS);
      const ms = optionMs ?? source.fail(value, 'hold needs a time: add "for: 1s" below it.');
      return (test) => test.hold(button, ms);
    },
  },
  wait: {
    read({ source, value }) {
      const ms = readTime(source, value);
      return (test) => test.wait(ms);
    },
  },
  picture: {
    read({ source, value }) {
      const path = source.text(value, 'a file name');
      if (!/\.svg$/i.test(path)) source.fail(value, `${quote(path)} must end in .svg.`);
      return (test) => test.picture(resolve(dirname(source.file), path));
    },
  },
  unplug: boardStep('unplug'),
  replug: boardStep('replug'),
  reset: boardStep('reset'),
};
