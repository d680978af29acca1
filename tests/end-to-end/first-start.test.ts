import { expect } from 'vitest';
import { BLANK, serialTest, startSerialUno, watchLcd } from '../support/board.js';
import { run, start, temporaryFolder } from '../support/program.js';

serialTest('a blank Uno is flashed with 2.5, and a story round is won and ranked', async () => {
  const home = temporaryFolder();
  const { uno, port } = await startSerialUno({ image: BLANK });
  // Without --force it would first wait six seconds for Firmata.
  expect(await run(['flash', '--force', '--port', port])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Verifying \[#+\] 100%\nStandardFirmata 2.5 is on/),
  });

  const { child, done } = start(['arrows', '--port', port], { home });
  const lcdShows = (text) => expect.poll(() => uno.lcd.rows.join('\n')).toContain(text);
  const pressUntil = (button, text) =>
    expect
      .poll(async () => (await uno.tap(button, 100, 400), uno.lcd.rows.join('\n')))
      .toContain(text);
  await lcdShows('PRACTICE');
  await pressUntil('left', 'RANKING');
  await pressUntil('right', 'EASY');
  const [symbols] = await Promise.all([watchLcd(uno), uno.tap('select')]);
  for (const symbol of symbols) await uno.tap(symbol, 100, 200);
  await lcdShows('CORRECT');
  await pressUntil('left', 'NAME');
  await pressUntil('select', '1. AAA');
  child.kill('SIGTERM');
  expect((await done).code).toBe(0);
  expect((await run(['ranking', '--json'], { home })).stdout).toMatch(/"score": [1-9]/);
  expect((await uno.measure()).drivenHigh).toEqual([13]);
});
