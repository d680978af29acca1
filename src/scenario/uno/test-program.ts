import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../errors/failure.js';
import { checked, checkText, checkTexts } from '../arguments.js';
import { readKey } from '../program/keys.js';
import { checkProgramFile } from '../program/program-process.js';
import type { TestProgram } from '../test-uno.js';
import type { UnoTest } from './uno-test.js';

export async function runProgram(
  test: UnoTest,
  file: string | { readonly href: string },
  args: readonly string[],
): Promise<TestProgram> {
  const path = typeof file === 'object' ? fileURLToPath(file.href) : file;
  checkText(path);
  checkTexts(args);
  checked(() => checkProgramFile(resolve(path)));
  if (test.isRunningProgram) throw new Failure('A program is running on this Uno. Stop it first.');
  const program = test.launch({ file: resolve(path), args });
  try {
    await program.ready();
  } catch (error) {
    await program.stop();
    throw error;
  }
  return {
    get output() {
      return program.output.text;
    },
    expectOutput: (text, timeoutMs) => program.expectOutput(text, timeoutMs),
    async type(line) {
      checkText(line);
      await program.type(`${line}\n`);
    },
    async key(key) {
      checkText(key);
      await program.type(checked(() => readKey(key)));
    },
    async stop() {
      await program.stop();
      // What its `exit` handlers did is still on the wire.
      if (!test.isClosed) await test.boards.drained();
    },
  };
}
