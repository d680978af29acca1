import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { firmataPath } from '../../scripts/firmware-images.js';
import { readImage, standardFirmataPath } from '../../src/hardware/firmware.js';
import { parseIntelHex } from '../../src/hardware/intel-hex.js';
import { temporaryFolder } from '../support/program.js';

const END = ':00000001FF\n';
const sound = readFileSync(standardFirmataPath(), 'utf8');

function read(text) {
  const path = join(temporaryFolder(), 'image.hex');
  writeFileSync(path, text);
  return readImage(path);
}

test('the images of the manifest are found, and have their hashes', () => {
  expect([read(sound).length, readImage(firmataPath('2.4')).length]).toEqual([11_124, 12_194]);
});

test('a byte-order mark, blank lines, lower case and other line ends change nothing', () => {
  expect(read(`\ufeff${sound.toLowerCase().replace(/\r?\n/g, ' \r\n\r\n')}`)).toEqual(read(sound));
});

test.each([
  ['line 1 is damaged', `:020000000C945F\n${END}`],
  ['line 2 is not Intel HEX', `:020000000C945E\nvoid setup() {}\n`],
  ['cut short', ':020000000C945E\n'],
  ['holds no program', END],
  ['too large: line 1', `:027E00000C94E0\n${END}`],
  ['too large: line 2', `:02000004FFFFFC\n:020000000C945E\n${END}`],
  ['over 1 MB', '\n'.repeat(1_000_001)],
])('a bad image is refused: %s', (message, text) => {
  expect(() => read(text)).toThrow(message);
});

test('whichever character of an image is changed, it is refused in words or stays the same', () => {
  const text = `:040000000C945C0000\n:020004000C945A\n${END}`;
  const image = parseIntelHex(text, 100);
  const property = fc.property(
    fc.nat(text.length - 1),
    fc.string({ maxLength: 1 }),
    (at, other) => {
      const outcome = attempt(text.slice(0, at) + other + text.slice(at + 1));
      expect(outcome).toEqual(
        typeof outcome === 'string' ? expect.stringMatching(/^(line \d|it )/) : image,
      );
    },
  );
  const attempt = (changed) => {
    try {
      return parseIntelHex(changed, 100);
    } catch (error) {
      return error.message;
    }
  };
  fc.assert(property, { numRuns: 1000 });
});
