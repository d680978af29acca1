import { createInterface } from 'node:readline';

/** Asks on stderr. Enter gives `usual`; Ctrl-C and Ctrl-D mean no. */
export function askYesOrNo(
  question: string,
  usual: boolean,
  signal?: AbortSignal,
): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  return new Promise((resolve) => {
    lines.once('close', () => resolve(false));
    lines.question(`${question} ${usual ? '[Y/n]' : '[y/N]'} `, (answer) => {
      resolve(answer.trim() === '' ? usual : /^\s*y/i.test(answer));
      lines.close();
    });
  });
}
