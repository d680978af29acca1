// The steps that work a board's inputs, and those that check its pins and parts.
import type { Circuit, Part } from '../../circuit/circuit.js';
import { displaysOf, kindOfPart } from '../../circuit/kinds.js';
import { findName } from '../../circuit/problem.js';
import { findPart, readInputs, readWishes } from '../../circuit/read-values.js';
import { BUTTONS } from '../../hardware/buttons.js';
import { pinName } from '../../hardware/pins.js';
import { LEVELS, PIN_MODES } from '../../simulator/pins/pin-state.js';
import { partsShow } from '../parts/part-checks.js';
import { sourcesOf } from '../parts/part-pins.js';
import { pinsShow } from '../pins/pin-checks.js';
import { readSetting, readTestPin } from '../pins/pin-values.js';
import { readWish } from '../pins/pin-wishes.js';
import type { BoardAction, Pressable, Setting } from '../target.js';
import { readTime } from '../written/numbers.js';
import type { Written } from '../written/written.js';
import { CHECK, type StepContext, type StepKind } from './kind.js';
import { mapOf, PIN, suggesting, TEXT, TIME } from './schemas.js';

function isPin(key: Written, { parts }: Circuit): boolean {
  const name = key.text('a pin or a part').trim();
  return RegExp(PIN.pattern).test(name) && !parts.some(({ id }) => id === name);
}

function readPin(key: Written): number {
  return key.checked(() => readTestPin(key.text('a pin')));
}

function readPart(key: Written, circuit: Circuit): Part {
  return key.checked(() => findPart(circuit, key.text('a part')));
}

/** A map whose keys name pins or parts, each once. */
function readMap<Subject extends number | Part>(
  value: Written,
  example: string,
  subjectOf: (key: Written) => Subject,
): [Subject, Written][] {
  const named = new Set<Subject>();
  return value.pairs(`Expected ${example}.`).map(([key, each]) => {
    const subject = subjectOf(key);
    if (named.has(subject))
      key.fail(`${typeof subject === 'number' ? pinName(subject) : subject.id} is given twice.`);
    named.add(subject);
    return [subject, each];
  });
}

export function readSettings(value: Written, circuit: Circuit): Setting[] {
  const example = 'pins or parts and their values here, as in {A0: 512, heat: 30C}';
  const subjectOf = (key: Written) => (isPin(key, circuit) ? readPin(key) : readPart(key, circuit));
  return readMap(value, example, subjectOf).map(([subject, each]) =>
    each.checked(() => {
      if (typeof subject === 'number') return readSetting(subject, each.text('a value'));
      return { part: subject.id, inputs: readInputs(subject, each.plain()) };
    }),
  );
}

function readPressable(value: Written, { circuit, buttons }: StepContext): Pressable {
  if (buttons)
    return value.word('button', buttons, 'A pin can be pressed in a scenario with a "program:".');
  if (isPin(value, circuit)) return readPin(value);
  const names = circuit.parts.flatMap((part) => {
    const { keys = [] } = kindOfPart(part);
    return keys.length > 1 ? [part.id, ...keys] : keys.map(() => part.id);
  });
  if (findName(value.text('a button'), circuit.lacking?.map(({ id }) => id) ?? []))
    readPart(value, circuit);
  if (names.length === 0) value.fail('No part can be pressed. Add a button, or name a pin.');
  return value.word('button', [...new Set(names)], 'Or name a pin, such as D2.');
}

function actionStep(action: BoardAction, about: string): StepKind {
  return { about, read: () => (test) => test.input(() => test.target.controls.act?.(action)) };
}

export const BOARD_STEPS = {
  set: {
    about: 'Sets inputs, which stay so: pins, or parts in their own units.',
    schema: mapOf({}),
    read(value, _timing, { circuit }) {
      const settings = readSettings(value, circuit);
      return (test) => test.input(() => test.target.controls.set?.(settings));
    },
  },
  press: {
    about: 'Presses and releases a button: a part by its name, or one on a pin.',
    schema: suggesting(BUTTONS),
    read(value, _timing, context) {
      const button = readPressable(value, context);
      return (test) => test.input(() => test.target.controls.press?.(button));
    },
  },
  hold: {
    about: 'Keeps a button down for the time that `for` gives.',
    schema: suggesting(BUTTONS),
    timing: ['for'],
    needs: ['for'],
    read(value, timing, context) {
      const button = readPressable(value, context);
      const ms = timing.for ?? value.fail('hold needs a time: add "for: 1s" below it.');
      return (test) => test.input(() => test.target.controls.press?.(button, ms), ms);
    },
  },
  pin: {
    ...CHECK,
    about:
      'Waits until all of these pins are so at once: a level, a duty, a pulse, a rate or a mode.',
    schema: mapOf(suggesting([...LEVELS, ...PIN_MODES]), { propertyNames: PIN }),
    read(value, timing) {
      const wishes = readMap(value, 'pins and their values here, as in {D13: high}', readPin).map(
        ([pin, each]) => each.checked(() => readWish(pin, each.text('a value, such as high'))),
      );
      return async (test) => {
        const { pins } = test.simulator;
        const nowMs = () => pins.nowMs;
        await test.checkView(
          (view, before) => pinsShow(wishes, view, before, nowMs, test.flush),
          timing,
        );
      };
    },
  },
  see: {
    ...CHECK,
    about: 'Waits until all of these parts are so at once, each in its own units.',
    schema: mapOf({ anyOf: [TEXT, { type: ['array', 'object'] }] }),
    read(value, timing, { circuit }) {
      const [lcd] = displaysOf(circuit);
      const subjectOf = (key: Written) =>
        isPin(key, circuit)
          ? key.fail('see is for parts. Use pin for a pin.')
          : readPart(key, circuit);
      const example = 'parts and their values here, as in {vent: 90deg}';
      const wishes = readMap(value, example, subjectOf).flatMap(([part, each]) => {
        const about = {
          id: part.id,
          sources: sourcesOf(circuit, part.id),
          isNamed: !!each.entries(),
          isLcd: part === lcd,
        };
        return each
          .checked(() => readWishes(part, each.plain()))
          .map((wish) => ({ ...wish, ...about }));
      });
      return async (test) => {
        void test.simulator;
        await test.checkView((view) => partsShow(wishes, view, test.flush), timing);
      };
    },
  },
  wait: {
    about: 'Lets time pass.',
    schema: TIME,
    read(value) {
      const ms = readTime(value);
      return (test) => test.pause(ms);
    },
  },
  unplug: actionStep('unplug', 'Pulls the USB cable out of the simulated Uno.'),
  replug: actionStep('replug', 'Puts the USB cable back.'),
  reset: actionStep('reset', "Presses the simulated Uno's reset button."),
} satisfies Record<string, StepKind>;
