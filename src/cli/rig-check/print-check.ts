import type { BoardFailure, Link } from '../../board/failures.js';
import { linesFor } from '../../command/messages.js';
import { style } from '../../terminal/text-style.js';

const INDENT = ' '.repeat(17);

export interface Check {
  readonly link: Link;
  readonly ok: boolean;
  readonly finding: string;
  readonly fix: string | null;
}

export function passedCheck(link: Link, finding: string): Check {
  return { link, ok: true, finding, fix: null };
}

export function failedCheck({ link, finding, fix }: BoardFailure): Check {
  return { link, ok: false, finding, fix };
}

function indented(text: string): string {
  return linesFor(process.stdout, text, INDENT.length).join(`\n${INDENT}`);
}

export function printCheck({ link, ok, finding, fix }: Check): void {
  const mark = ok ? style.green('ok  ') : style.red('FAIL');
  console.log(`${mark} ${link.padEnd(11)} ${indented(fix ? `${finding}\nFix: ${fix}` : finding)}`);
}

export function printDetail(finding: string): void {
  console.log(INDENT + indented(finding));
}
