import { createInterface } from 'node:readline';
import { Failure, UsageError } from '../errors/failure.js';
import { linesFor, say } from './messages.js';

const ANSWER_COLUMNS = 5;

/** The user ended a question with Ctrl-C or Ctrl-D. */
export class Unanswered extends Failure {
  constructor() {
    super('Stopped.');
  }
}

/** Asks on stderr. Rejects with Unanswered. */
export function ask(question: string, signal?: AbortSignal): Promise<string> {
  if (signal?.aborted) return Promise.reject(new Unanswered());
  const above = linesFor(process.stderr, question, ANSWER_COLUMNS);
  const prompt = `${above.pop()} `;
  above.forEach(say);
  const lines = createInterface({ input: process.stdin, output: process.stderr, signal });
  return new Promise((resolve, reject) => {
    const giveUp = () => {
      process.stderr.write('\n');
      reject(new Unanswered());
    };
    lines.once('close', giveUp).question(prompt, (answer) => {
      lines.off('close', giveUp).close();
      resolve(answer.trim().toLowerCase());
    });
  });
}

/** Enter gives `usual`. */
export async function askYesOrNo(
  question: string,
  usual: boolean,
  signal?: AbortSignal,
): Promise<boolean> {
  for (;;) {
    const answer = await ask(`${question} ${usual ? '[Y/n]' : '[y/N]'}`, signal);
    if (/^(y|yes|n|no|)$/.test(answer)) return answer === '' ? usual : answer.startsWith('y');
    say('Type y or n, and then Enter.');
  }
}

/** Takes a choice's number, or a word that only it has. Enter gives the first. */
export async function askToChoose<Value>(
  question: string,
  choices: readonly (readonly [label: string, value: Value])[],
  signal?: AbortSignal,
): Promise<Value> {
  say([`\n${question}`, ...choices.map(([label], index) => `  ${index + 1}. ${label}`)].join('\n'));
  for (;;) {
    const answer = (await ask('Which number? [1]', signal)) || '1';
    const [choice, rival] = /^\d+$/.test(answer)
      ? [choices[Number(answer) - 1]]
      : choices.filter(([label]) => label.toLowerCase().includes(answer));
    if (choice && !rival) return choice[1];
    say(`Type a number from 1 to ${choices.length}, and then Enter.`);
  }
}

/** Asks before `what` is removed, unless `yes` has been given. Without a terminal, it must have been. */
export async function confirmRemoval(
  what: string,
  note: string,
  yes: boolean,
  verb = 'Remove',
): Promise<boolean> {
  if (yes) return true;
  if (!process.stdin.isTTY)
    throw new UsageError(`Add --yes to ${verb.toLowerCase()} ${what}. ${note}`);
  const confirmed = await askYesOrNo(`${verb} ${what}? ${note}`, false);
  if (!confirmed) say('Nothing was removed.');
  return confirmed;
}
