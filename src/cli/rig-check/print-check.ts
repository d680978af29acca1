import type { BoardFailure, Link } from '../../board/failures.js';
import { printable } from '../../terminal/text.js';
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

export function printCheck({ link, ok, finding, fix }: Check): void {
  const lines = [...finding.split('\n'), ...(fix ? [`Fix: ${fix}`] : [])].map(printable);
  const mark = ok ? style.green('ok  ') : style.red('FAIL');
  console.log(`${mark} ${link.padEnd(11)} ${lines.join(`\n${INDENT}`)}`);
}

export function printDetail(finding: string): void {
  console.log(INDENT + printable(finding));
}
