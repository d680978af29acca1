import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clearOutput, writeOutput } from '../../src/records/files/output-file.js';
import { temporaryFolder } from '../support/program.js';

const NOTE = { name: 'a note', mark: /^NOTE/ };

test('a new file, an empty one and one of ours are written', () => {
  const path = join(temporaryFolder(), 'new', 'folder', 'note');
  for (const text of ['', 'NOTE 1', 'NOTE 2']) {
    writeOutput(path, NOTE, text);
    expect(readFileSync(path, 'utf8')).toBe(text);
  }
  clearOutput(path, NOTE);
  expect(existsSync(path)).toBe(false);
});

test('any other file is refused and kept, also through a link', () => {
  const folder = temporaryFolder();
  const [path, link] = [join(folder, 'package.json'), join(folder, 'link')];
  writeFileSync(path, '{}');
  symlinkSync(path, link);
  for (const target of [path, link]) {
    expect(() => writeOutput(target, NOTE, 'NOTE')).toThrow(/not a note from memoruno/);
    expect(() => clearOutput(target, NOTE)).toThrow(/Name another file/);
  }
  expect(() => clearOutput(folder, NOTE)).toThrow(/not a file/);
  expect(readFileSync(path, 'utf8')).toBe('{}');
});
