import { expect, test } from 'vitest';
import { Grid } from '../../src/terminal/grid.js';
import { Shell } from '../../src/terminal/widgets/shell.js';

const pageThatNotes = (seen, name) => ({ draw: () => seen.push(name), shortcuts: () => [] });

test.each([
  ['stays', () => undefined, 'report'],
  ['opens another page', (shell, page) => shell.push(page), 'other'],
  ['goes back', (shell) => shell.pop(), 'home'],
])('a report that is slow to load, while the player %s', async (_, meanwhile, top) => {
  const [shell, seen] = [new Shell(), []];
  for (const name of ['home', 'game']) shell.push(pageThatNotes(seen, name));
  const loading = shell.pushWhenReady(async () => pageThatNotes(seen, 'report'));
  meanwhile(shell, pageThatNotes(seen, 'other'));
  await loading;
  shell.draw(new Grid(80, 24));
  expect(seen).toEqual([top]);
});
