import { expect, test } from 'vitest';
import { parseDecimal } from '../../src/engine/ranges.js';
import { ageProblem, findProfile, nameProblem, suggestName } from '../../src/records/profiles.js';

const PROFILES = [{ name: 'Éclair' }, { name: 'Player 1' }];

test.each(['호랑이', 'نمر', '=1+1', '../..', '👨‍👩‍👧‍👦'.repeat(20)])('%s is a good name', (name) => {
  expect(nameProblem(name, PROFILES)).toBeNull();
});

test.each([
  ['', 'type a name'],
  ['\u200b\u3164', 'type a name'],
  ['x'.repeat(21), 'too long'],
  [`x${'\u0301'.repeat(300)}`, 'too long'],
  ['a\u009b2J', 'control'],
  ['a\u202eb', 'control'],
  ['e\u0301CLAIR', 'taken'],
])('the name %j is explained', (name, words) => {
  expect(nameProblem(name, PROFILES)).toContain(words);
});

test('a profile is found whatever the case and spacing, and a suggested name is free', () => {
  expect(findProfile(PROFILES, ' player  1 ')).toBe(PROFILES[1]);
  expect(suggestName(PROFILES)).toBe('Player 2');
});

test('an age is a whole number from 1 to 120, in full-width digits too', () => {
  const isGood = (text) => ageProblem(parseDecimal(text)) === null;
  const typed = ['1', ' 7 ', '１２', '120', '', '0', '121', '-3', '6.5', '1e1', '0x10', 'six'];
  expect(typed.filter(isGood)).toEqual(['1', ' 7 ', '１２', '120']);
});
