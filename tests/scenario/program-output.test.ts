import { expect, test } from 'vitest';
import { KEPT_CHARACTERS, ProgramOutput } from '../../src/scenario/program/program-output.js';

test('text is found after the last that matched, across writes, colours and spaces', () => {
  const output = new ProgramOutput();
  const first = output.search('Level: 5 (max)');
  output.add('\x1b[32mlevel:\x1b[0m   5 (m');
  expect(first()).toBe(false);
  output.add('ax)\nlevel: 6\n');
  expect(first()).toBe(true);
  expect(output.search('level: 5')()).toBe(false);
  expect(output.search('level: .')()).toBe(false);
  expect(output.search('level: 6')()).toBe(true);
});

test("a number is not found inside another, such as the time on Johnny-Five's lines", () => {
  const output = new ProgramOutput();
  output.add('1798212422465 Connected\n');
  expect(output.search('42')()).toBe(false);
  output.add('>> 42\n');
  expect(output.search('42')()).toBe(true);
});

test('only the last million characters are kept, and a wait misses none', () => {
  const output = new ProgramOutput();
  const search = output.search('needle');
  output.add('needle\n');
  expect(search()).toBe(true);
  for (let line = 0; line < 30_000; line++) output.add(`${line}`.padEnd(99, '.') + '\n');
  expect(output.text).toHaveLength(KEPT_CHARACTERS);
  expect(output.text.startsWith('20000.')).toBe(true);
  expect(output.search('29999.')()).toBe(true);
  expect(output.lines()).toHaveLength(21);
});
