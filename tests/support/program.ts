import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BIN, PseudoTerminal } from './pseudo-terminal.js';

/** A folder that lasts for one test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'memoruno-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts the built program in a terminal, with empty data unless `home` is given. */
export function startInTerminal(args, { home = temporaryFolder(), ...options } = {}) {
  const terminal = new PseudoTerminal(args, { home, ...options });
  onTestFinished(() => terminal.dispose());
  return terminal;
}

/** Starts the built program with pipes and a closed stdin. */
export function start(
  args,
  { home = temporaryFolder(), env = {}, cwd = undefined, keepsStdin = false } = {},
) {
  const options = { cwd, env: { PATH: process.env.PATH, MEMORUNO_HOME: home, ...env } };
  const child = execFile(process.execPath, [BIN, ...args], options);
  const output = { stdout: '', stderr: '' };
  if (!keepsStdin) child.stdin.end();
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const done = new Promise((resolve) => child.on('close', (code) => resolve({ code, ...output })));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await done;
  });
  return { child, output, done };
}

/** Runs the built program to its end: `{ code, stdout, stderr }`. */
export function run(args, options = {}) {
  return start(args, options).done;
}
