import { expect, test, vi } from 'vitest';
import { firmwareOn, writeImage } from '../../src/board/flash/flash.js';
import { Uno } from '../../src/simulator/uno.js';
import { BLANK, BLINK, IMAGES, startUno } from '../support/board.js';
import { useBoardTime } from '../support/board-time.js';

useBoardTime();

const quietly = { tell: () => undefined, progress: () => undefined };

test('the image that is written over a sketch then boots', async () => {
  const uno = await startUno({ image: BLINK, resetsOnOpen: true });
  const progress = [];
  // Longer than the bootloader would wait by itself.
  const beforeOverwriting = vi.fn(async () => {
    const { bytesReceived } = await uno.measure();
    await expect
      .poll(async () => (await uno.measure()).bytesReceived)
      .toBeGreaterThan(bytesReceived + 8);
  });
  await writeImage(uno, IMAGES[2.4], {
    ...quietly,
    beforeOverwriting,
    progress: (...stage) => progress.push(stage),
  });
  expect(beforeOverwriting).toHaveBeenCalledOnce();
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
  expect(await firmwareOn(uno)).toBe('StandardFirmata 2.5');
});

test('a byte that does not take fails the verifying', async () => {
  const uno = await startUno({ image: BLANK, deadAddress: 130 });
  await expect(writeImage(uno, BLINK, quietly)).rejects.toThrow(
    'the page at byte 128 reads back wrong',
  );
});

test('a cable pulled while writing ends in a message', async () => {
  const uno = await startUno({ image: BLANK });
  await expect(
    writeImage(uno, BLINK, { ...quietly, progress: () => void uno.unplug() }),
  ).rejects.toThrow('run flash again');
});

test('two requests during the blink overrun Optiboot, as on the real one', () => {
  const answersTo = (...times) => {
    const uno = new Uno(BLINK, {});
    const answers = [];
    Object.assign(uno, { hostBaud: 115_200, onTransmit: (byte) => answers.push(byte) });
    uno.reset();
    for (const ms of [...times, 900]) {
      uno.runUntil(ms * 1000);
      if (ms < 900) uno.receive(Uint8Array.of(0x30, 0x20));
    }
    return answers.length / 2;
  };
  expect([answersTo(10, 450, 500), answersTo(10, 300, 450, 500)]).toEqual([3, 1]);
});

test.each(['optiboot', 'old'])(
  '%s is reached with no help, and a blank board is not asked about',
  async (bootloader) => {
    const uno = await startUno({ image: BLANK, bootloader, resetsOnOpen: true });
    const [tell, beforeOverwriting, progress] = [vi.fn(), vi.fn(), vi.fn()];
    await writeImage(uno, BLINK, { tell, beforeOverwriting, progress });
    expect([tell.mock.calls, beforeOverwriting.mock.calls, progress.mock.lastCall]).toEqual([
      [],
      [],
      ['Verifying', 1],
    ]);
  },
);

test('a board with no auto-reset is written after one press of its button', async () => {
  const uno = await startUno({ image: BLINK });
  const port = {
    name: 'clone',
    open: async (baud) => ({ ...(await uno.open(baud)), pulseReset: async () => undefined }),
  };
  const tell = vi.fn(() => uno.act('reset'));
  await writeImage(port, BLINK, { ...quietly, tell, beforeOverwriting: async () => undefined });
  expect(tell.mock.calls).toEqual([[expect.stringContaining('Press its reset button')]]);
});
