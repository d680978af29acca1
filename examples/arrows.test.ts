// A scenario's steps from TypeScript. With MEMORUNO_PORT set, this runs on that board.
import { startArrows } from 'memoruno/testing';
import { expect, onTestFinished, test } from 'vitest';

async function startPractice() {
  const game = await startArrows({ port: process.env.MEMORUNO_PORT, seed: 7 });
  onTestFinished(() => game.close());
  await game.press('right');
  await game.press('select');
  return game;
}

test('a correct answer leads to a longer round', async () => {
  const game = await startPractice();
  expect(await game.watch()).toHaveLength(3);
  await game.answer('correct');
  await game.rows('CORRECT', '<MENU      NEXT>');
  await game.wait(600);
  await game.press('right');
  await game.expect('1/4');
});

test('the reset button costs the player nothing', async ({ skip }) => {
  const game = await startPractice();
  skip(!game.simulated, 'only the simulator can press reset');
  await game.reset();
  expect(await game.watch()).toHaveLength(3);
  await game.answer('correct');
  await game.expect('CORRECT');
});
