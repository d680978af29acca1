import { expect, test } from 'vitest';
import { firmwareOn, isBlank, writeImage } from '../../src/board/flash/flash.js';
import { BLANK, BLINK, IMAGES, startUno } from '../support/board.js';

const quietly = () => undefined;

test('the image that is written over a sketch then boots', async () => {
  const uno = await startUno({ image: BLINK, resetsOnOpen: true });
  expect(await isBlank(uno)).toBe(false);
  const progress = [];
  await writeImage(uno, IMAGES[2.4], (stage, fraction) => progress.push([stage, fraction]));
  expect(progress.filter(([, fraction]) => fraction === 1)).toEqual([
    ['Writing', 1],
    ['Verifying', 1],
  ]);
  expect(await firmwareOn(uno)).toBe('StandardFirmata 2.4');
});

test('another chip is named, and nothing is written to it', async () => {
  const uno = await startUno({ signature: [0x1e, 0x94, 0x06] });
  await expect(writeImage(uno, BLINK, quietly)).rejects.toThrow(
    "signature is 1e9406, not the Uno's",
  );
  expect(await firmwareOn(uno)).toBe('StandardFirmata 2.3');
});

test('a byte that does not take fails the verifying', async () => {
  const uno = await startUno({ image: BLANK, deadAddress: 130 });
  await expect(writeImage(uno, BLINK, quietly)).rejects.toThrow(
    'the page at byte 128 reads back wrong',
  );
});

test('a cable pulled while writing ends in a message', async () => {
  const uno = await startUno({ image: BLANK });
  await expect(writeImage(uno, BLINK, () => void uno.unplug())).rejects.toThrow('run flash again');
});
