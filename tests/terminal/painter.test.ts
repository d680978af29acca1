import unicode11 from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { screenCells } from '../support/screen-cells.js';
import { colourOf256, nearestOf256 } from '../../src/terminal/colour.js';
import { Grid } from '../../src/terminal/grid.js';
import { paint } from '../../src/terminal/painter.js';
import { shortened, widthOf, wrap } from '../../src/terminal/text.js';

function gridWith(...writes) {
  const grid = new Grid(12, 3);
  grid.clear(0x000087);
  for (const [x, y, text, style] of writes) grid.text(x, y, text, style);
  return grid;
}

async function screenAfter(output) {
  const emulator = new xterm.Terminal({ cols: 12, rows: 3, allowProposedApi: true });
  emulator.loadAddon(new unicode11.Unicode11Addon());
  emulator.unicode.activeVersion = '11';
  await new Promise((resolve) => emulator.write(output, resolve));
  return screenCells(emulator).map(({ text, fg, bg }) => (text.trim() ? [text, fg, bg] : bg));
}

test('painting only the changes gives the same screen as painting it all', async () => {
  const colour = fc.constantFrom(0xff0000, 0x00ff00);
  const write = fc.tuple(
    fc.integer({ min: -2, max: 12 }),
    fc.nat(1),
    fc.constantFrom('ab', '🐸', '호랑이', 'é▄'),
    fc.record({ fg: colour, bg: colour }),
  );
  const grids = fc.array(write, { maxLength: 8 }).map((writes) => gridWith(...writes));
  await fc.assert(
    fc.asyncProperty(grids, grids, async (first, second) => {
      const stepwise = await screenAfter(paint(null, first, 'true') + paint(first, second, 'true'));
      expect(stepwise).toEqual(await screenAfter(paint(null, second, 'true')));
    }),
  );
});

test('an unchanged screen costs nothing, and one change costs one cell', () => {
  const before = gridWith([0, 0, 'score 1']);
  expect(paint(before, gridWith([0, 0, 'score 1']), 'none')).toBe('');
  expect(paint(before, gridWith([0, 0, 'score 2']), 'none')).toBe('\x1b[1;7H2\x1b[0m');
});

test('the cursor is placed again after an emoji, whose width terminals disagree on', () => {
  expect(paint(null, gridWith([0, 0, '🐸|']), 'none')).toContain('🐸\x1b[1;3H|');
});

test('the bottom-right cell is never written, since that scrolls some terminals', () => {
  const output = paint(null, gridWith([10, 2, 'YZ']), 'none');
  expect(output).toContain('Y\x1b[K');
  expect(output).not.toContain('Z');
});

test('a user’s text is shown and not obeyed', () => {
  expect(paint(null, gridWith([0, 0, '\x1b[2J\u009b\u202e']), 'none')).toContain('\ufffd');
  expect(gridWith([0, 0, '\x1b[2J\u009b\u202e']).characters.join('').trim()).toBe('�[2J��');
});

test('pixels paint the background, and two alike are a coloured space', () => {
  const grid = new Grid(2, 1);
  grid.pixel(0, 0, 1);
  grid.pixel(0, 1, 1);
  grid.pixel(1, 1, 3);
  grid.pixel(1, 0, 2);
  expect([grid.characters, [...grid.bg], grid.fg[1]]).toEqual([[' ', '▄'], [1, 2], 3]);
});

test('each of the 256 colours is its own nearest', () => {
  for (let index = 16; index < 256; index++) expect(nearestOf256(colourOf256(index))).toBe(index);
});

test('text is measured, cut and wrapped by columns', () => {
  expect(['Éa', 'e\u0301', '호랑이', '🐸', '👨‍👩‍👧'].map(widthOf)).toEqual([2, 1, 6, 2, 2]);
  expect(shortened('호랑이호랑이', 6)).toBe('호랑…');
  expect(wrap('one two three\nfour', 7)).toEqual(['one two', 'three', 'four']);
});
