// Whether the examples' scenarios fail a program with one small slip, and say what is wrong.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, parse } from 'node:path';
import { besideBurners, BURNERS } from './burners.js';
import { MUTATIONS } from './mutants.js';
import { row } from './report.js';

const EXAMPLES = 'examples/programs';
const MUTANTS = Object.entries(MUTATIONS).flatMap(([file, mutations]) =>
  mutations.map(([from, to, reason]) => ({ file, from, to, reason })),
);

/** Each beside its scenario, in a folder that is named by its index. */
function writeMutants(root: string): void {
  MUTANTS.forEach(({ file, from, to }, index) => {
    const [folder, scenario] = [join(root, String(index)), `${parse(file).name}.yaml`];
    const source = readFileSync(join(EXAMPLES, file), 'utf8');
    if (!source.includes(from)) throw new Error(`${file} no longer has ${from}.`);
    mkdirSync(folder);
    writeFileSync(
      join(folder, file),
      source.replace(from, () => to),
    );
    cpSync(join(EXAMPLES, scenario), join(folder, scenario));
  });
}

/** What was printed for each scenario from its failure on, with single spaces. Empty if it passed. */
function failuresIn(folder: string): string[] {
  const args = ['bin/memoruno.js', 'test', folder];
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  const reports = stdout
    .replace(/^(Failed|Scenarios):[^]*/m, '')
    .split(/^ {2}on .*$/m)
    .slice(1);
  if (reports.length === 0) throw new Error(stderr);
  return reports.map((report) => /FAIL[^]*/.exec(report)?.[0].replace(/\s+/g, ' ') ?? '');
}

export function benchMutations(where = ''): void {
  const sound = failuresIn(EXAMPLES);
  const passed = sound.filter((failure) => failure === '').length;
  row(`Sound examples that pass${where}`, `${passed} of ${sound.length}`, {
    text: 'all',
    met: passed === sound.length,
  });

  const folder = mkdtempSync(join(tmpdir(), 'memoruno-'));
  try {
    writeMutants(folder);
    const failures = failuresIn(folder);
    const missed = MUTANTS.flatMap(({ file, from, to, reason }, index) => {
      const failure = failures[index] ?? '';
      const change = [from, to].map((text) => JSON.stringify(text)).join(' as ');
      return reason.test(failure) ? [] : [`  ${file}, ${change}: ${failure || 'passed'}`];
    });
    row(
      `Mutations that fail for the right reason${where}`,
      `${MUTANTS.length - missed.length} of ${MUTANTS.length}`,
      { text: 'all', met: missed.length === 0 },
    );
    for (const line of missed) console.log(line);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function benchBusyMutations(): Promise<void> {
  return besideBurners(() => benchMutations(`, ${BURNERS} burners`));
}
