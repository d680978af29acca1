// Any Johnny-Five program can be tested on the simulated Uno.
import { once } from 'node:events';
import five from 'johnny-five';
import { simulateUno } from 'memoruno/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startCounter } from './counter.js';

test('the counter counts presses of the button on D2', async () => {
  const uno = await simulateUno();
  onTestFinished(() => uno.close());
  const board = new five.Board({ io: uno.io, debug: false });
  await once(board, 'ready');

  startCounter(board);
  await uno.expect('Presses: 0');
  await uno.press('up');
  await uno.press('up');
  await uno.expect('Presses: 2');

  expect(uno.lcd).toEqual(['Presses: 2      ', '                ']);
});
