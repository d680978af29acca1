import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { arrowsUnderTest } from '../../src/games/arrows/testing/under-test.js';
import { readScenario } from '../../src/scenario/file/read-scenario.js';
import { temporaryFolder } from '../support/program.js';

function read(content) {
  const file = join(temporaryFolder(), 'case.yaml');
  writeFileSync(file, content);
  return readScenario(file, arrowsUnderTest());
}

/** What each step asks of a test. */
function stepsOf(...lines) {
  const recorder = new Proxy(
    {},
    {
      get:
        (_, name) =>
        (...args) => [name, ...args],
    },
  );
  return read(`steps:\n${lines.join('\n')}\n`).steps.map(({ step }) => step(recorder));
}

test('a file as Windows and people save it reads like a clean one', () => {
  const scenario = read(
    '\ufeffName: Odd\r\n\r\nSEED:\u00a07\r\nSteps:\r\n- Press: RIGHT \r\n\r\n- WATCH:\r\n- answer: Wrong # why not\r\n',
  );
  expect(scenario).toMatchObject({ name: 'Odd', seed: 7 });
  expect(scenario.steps.map(({ line, title }) => [line, title])).toEqual([
    [5, 'press: RIGHT'],
    [7, 'watch'],
    [8, 'answer: Wrong'],
  ]);
});

test.each(['2s', '2 s', '2000ms', '2.0S', '2 seconds', '"2000 ms"'])(
  '%s is two seconds',
  (time) => {
    expect(stepsOf(`  - wait: ${time}`)).toEqual([['wait', 2000]]);
  },
);

test.each(['10', '2.0', '010', 'NO', 'null'])('expect: %s is that text', (text) => {
  expect(stepsOf(`  - expect: ${text}`)).toEqual([['expect', text, undefined]]);
});

test('a step can be used again through an alias', () => {
  expect(stepsOf('  - &go { press: select }', '  - *go')).toEqual(
    Array(2).fill(['press', 'select']),
  );
});

test.each([
  [
    ['  - watch', '  - pres: up'],
    /case.yaml:3: Unknown step or option "pres". Did you mean "press"\?/,
  ],
  [['  - wacth'], /:2: .*Did you mean "watch"/],
  [['  - press: rigth'], /:2: Unknown button "rigth". Did you mean "right"/],
  [['  - press:'], /:2: The button is missing/],
  [['  - press left'], /:2: A colon and a space come after the step: "press: left"/],
  [['  - press:left'], /"press: left"/],
  [['  - press'], /:2: press needs a colon/],
  [['  - expect: A', '    timout: 2s'], /:3: .*Did you mean "timeout"/],
  [
    ['  - press: up', '   - press: down'],
    /:3: Wrong indent: "- press" needs 2 spaces before it, not 3/,
  ],
  [['  - press: up', ' - press: down'], /:3: Wrong indent/],
  [['  - expect: A', '      - watch'], /:3: Wrong indent: "- watch"/],
  [['  - expect: A', '  timeout: 2s'], /:3: Wrong indent: "timeout" needs 4/],
  [['  - expect: A', '      timeout: 2s'], /:3: Wrong indent: "timeout" needs 4/],
  [['  - watch', '\t- press: up'], /:3: Wrong indent.*a tab/],
  [['  - expect: A', '  - timeout: 2s'], /:3: This belongs to the step above/],
  [['  - press: up', '    expect: A'], /Two steps are in one/],
  [['  - press: up', '    press: up'], /:3: "press" is given twice/],
  [['  - expect: SELECT: START'], /:2: .*put quotes round text that has a colon/],
  [['  - wait: 2'], /:2: "2" is not a time. Write it with its unit/],
  [['  - wait: 11min'], /:2: .*the most is 10 min/],
  [['  - hold: up'], /:2: hold needs a time/],
  [['  - expect: SEVENTEEN LETTERS'], /:2: .*a row has 16/],
  [['  - answer: correct'], /:2: answer needs a "- watch" before it/],
  [['  - picture: case.yaml'], /:2: .*must end in .svg/],
  [[], /needs "steps:"/],
])('%j is refused', (lines, message) => {
  expect(() => stepsOf(...lines)).toThrow(message);
});

test.each([
  ['larger than 1 MB', `steps:\n  - watch\n${'#'.repeat(1024 * 1024)}`],
  ['more than 10,000 steps', `steps:\n${'  - watch\n'.repeat(10_001)}`],
  ['more than 10,000 steps', `steps: [${'watch,'.repeat(100_000)}]`],
  ['alias inside an anchor', 'a: &a [x, x]\nb: &b [*a, *a]\nsteps: [*b, *b]\n'],
  ['nested far too deeply', `steps: ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  ['needs "steps:"', ''],
])('a file is refused as: %s', (message, content) => {
  expect(() => read(content)).toThrow(message);
});

test('10,000 steps are read', () => {
  expect(read(`steps:\n${'  - watch\n'.repeat(10_000)}`).steps).toHaveLength(10_000);
});

test('a missing file lists the shipped scenarios', () => {
  expect(() => readScenario('smok', arrowsUnderTest())).toThrow(
    'cable, eeprom, practice, smoke, story',
  );
});
