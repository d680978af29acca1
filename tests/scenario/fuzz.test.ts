import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UsageError } from '../../src/errors/failure.js';
import { ArrowsUnderTest } from '../../src/games/sequence/testing/under-test.js';
import { parseScenario } from '../../src/scenario/file/read-scenario.js';

const FILE = 'examples/programs/case.yaml';
const SAMPLES = ['scenarios', 'examples/programs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.yaml'))
    .map((name) => readFileSync(join(folder, name), 'utf8')),
);
const KEYS = [
  ...['name', 'program', 'rig', 'lcd', 'seed', 'mode', 'hex', 'steps', 'timeout', 'for', 'repeat'],
  ...['expect', 'rows', 'absent', 'press', 'hold', 'pin', 'set', 'output', 'type', 'key', 'wait'],
  ...[
    'pins',
    'size',
    'glyphs',
    'leds',
    'ladder',
    'address',
    'D9',
    'A0',
    '__proto__',
    'constructor',
  ],
];
const VALUES = [
  '',
  'watch',
  'up',
  '2',
  '2s',
  '50%',
  'high',
  'elegoo',
  '20x4',
  'blink.js',
  '\0',
  '“',
];
const MARKS = [...'[]{},:-?&*!|>#%@`"\'\\\n\t', ': ', '- ', '\n  ', '&a ', '*a', '---\n', '!!map '];

/** Returns whether it was read. Anything but a refusal with the file and a line of it is thrown. */
function isRead(content: string): boolean {
  try {
    return parseScenario(FILE, content, new ArrowsUnderTest([])).steps.length > 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const [, line] = /^examples\/programs\/case\.yaml:(\d+): \S/.exec(error.message) ?? [];
    expect(Number(line)).toBeLessThanOrEqual(content.split('\n').length);
    expect(error.message).not.toMatch(/undefined|\[object|NaN/);
    return false;
  }
}

function expectBothKinds(contents: fc.Arbitrary<string>) {
  const read = [];
  fc.assert(
    fc.property(contents, (content) => void read.push(isRead(content))),
    { numRuns: 1500 },
  );
  expect(new Set(read)).toEqual(new Set([true, false]));
}

test('a damaged scenario is read, or refused with its line', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...MARKS, ...KEYS, ...VALUES));
  expectBothKinds(
    fc
      .tuple(fc.constantFrom(...SAMPLES), fc.array(fc.noBias(edit), { minLength: 1, maxLength: 3 }))
      .map(([sample, edits]) =>
        edits.reduce((text, [place, cut, piece]) => {
          const at = place % text.length;
          return text.slice(0, at) + piece + text.slice(at + cut);
        }, sample),
      ),
  );
});

test('any shape of value under any key is read, or refused with its line', () => {
  const key = fc.constantFrom(...KEYS);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...VALUES),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(key, tie('value'), { maxKeys: 2 }),
    ),
  }));
  const some = fc.dictionary(key, value, { maxKeys: 1 });
  expectBothKinds(
    fc.tuple(fc.constantFrom({}, { program: 'blink.js' }), some, some).map(([program, top, step]) =>
      JSON.stringify(
        {
          ...program,
          steps: [{ wait: '1s' }, step].slice(0, 1 + Object.keys(step).length),
          ...top,
        },
        null,
        1,
      ),
    ),
  );
});
