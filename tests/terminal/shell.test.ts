import { expect, onTestFinished, test, vi } from 'vitest';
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

test.each([
  ['onChoose', 100, 1],
  ['onChoose', 600, 2],
  ['onClick', 100, 2],
])('two clicks on a target of %s, %i ms apart, act %i times', (kind, apartMs, times) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [shell, action] = [new Shell(), vi.fn()];
  shell.push({ draw: (canvas, area) => canvas[kind](area, action), shortcuts: () => [] });
  shell.draw(new Grid(80, 24));
  shell.input({ type: 'click', x: 5, y: 5 });
  vi.advanceTimersByTime(apartMs);
  shell.input({ type: 'click', x: 6, y: 5 });
  expect(action).toHaveBeenCalledTimes(times);
});
