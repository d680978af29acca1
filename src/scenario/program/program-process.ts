import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Duplex } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Failure, UsageError } from '../../errors/failure.js';
import { packageFile } from '../../package-files.js';
import {
  BOARDS_VARIABLE,
  Channel,
  CHANNEL_FD,
  type FromProgram,
  type ToProgram,
} from './messages.js';

const PRELOAD = pathToFileURL(packageFile('dist/scenario/program/child/main.js')).href;
/** Johnny-Five gives its `exit` handlers a second. */
const GRACE_MS = 1500;
/** A process that has left the program's group may hold its pipes for ever. */
const LAST_OUTPUT_MS = 500;
const HAS_GROUPS = process.platform !== 'win32';
/** These would make Firmata use a stub, or a program take itself for a file of node:test. */
const RUNNERS_VARIABLES = { IS_TEST_MODE: undefined, NODE_TEST_CONTEXT: undefined };

export interface Launch {
  /** An absolute path. */
  readonly file: string;
  readonly args: readonly string[];
}

export function checkProgramFile(file: string): void {
  let isFile = false;
  try {
    isFile = statSync(file).isFile();
  } catch {
    // Whatever the reason, Node could not run it either.
  }
  if (!isFile) throw new UsageError(`There is no program at ${file}.`);
}

/** Where `npm start` would run it. */
function workingFolderOf(file: string): string {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, 'package.json'))) return folder;
  }
  return dirname(file);
}

/** A program's process, and all that it starts. */
export class ProgramProcess {
  readonly channel: Channel<ToProgram, FromProgram>;
  /** Resolves once all of its output has come: with what went wrong, or null after status 0. */
  readonly ended: Promise<string | null>;
  private readonly child: ChildProcess;

  constructor({ file, args }: Launch, mostBoards: number, onOutput: (text: string) => void) {
    const child = spawn(process.execPath, ['--import', PRELOAD, file, ...args], {
      cwd: workingFolderOf(file),
      env: { ...process.env, ...RUNNERS_VARIABLES, [BOARDS_VARIABLE]: String(mostBoards) },
      // Stdin stays open, or the REPL would end the program.
      stdio: ['pipe', 'pipe', 'pipe', 'pipe', 'pipe'],
      detached: HAS_GROUPS,
    });
    this.child = child;
    const pipe = child.stdio[CHANNEL_FD];
    if (!(pipe instanceof Duplex)) throw new Failure('The program could not be started.');
    this.channel = new Channel(pipe);
    for (const stream of child.stdio) stream?.on('error', () => undefined);
    for (const stream of [child.stdout, child.stderr])
      stream?.setEncoding('utf8').on('data', onOutput);

    this.ended = new Promise((resolve) => {
      child.on('error', (error) => resolve(`could not be started: ${error.message}`));
      child.on('exit', () => {
        this.killGroup();
        setTimeout(() => child.stdio.forEach((each) => each?.destroy()), LAST_OUTPUT_MS).unref();
      });
      child.on('close', (status, signal) => {
        if (signal) resolve(`was ended by ${signal}`);
        else resolve(status === 0 ? null : `exited with status ${status}`);
      });
    });
  }

  type(text: string): void {
    this.child.stdin?.write(text);
  }

  /** As Ctrl-C does, so that the program can turn its motors off. */
  async stop(): Promise<void> {
    this.child.kill('SIGINT');
    const timer = setTimeout(() => this.child.kill('SIGKILL'), GRACE_MS);
    await this.ended;
    clearTimeout(timer);
  }

  private killGroup(): void {
    try {
      if (HAS_GROUPS && this.child.pid) process.kill(-this.child.pid, 'SIGKILL');
    } catch {
      // Nothing was left in it.
    }
  }
}
