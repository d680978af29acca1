import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, readlinkSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Duplex } from 'node:stream';
import { Failure, messageOf, UsageError } from '../../errors/failure.js';

export interface SerialLink {
  /** The board's end of it. */
  readonly stream: Duplex;
  /** Takes the device away, as pulling the cable does. */
  close(): Promise<void>;
}

function targetOf(path: string): string | undefined {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? readlinkSync(path) : undefined;
}

/** Only a link to a pseudo-terminal that has gone, as a run that was killed leaves, makes way. */
function clearLink(path: string): void {
  const there = lstatSync(path, { throwIfNoEntry: false });
  if (!there) return;
  if (!/^\/dev\/(pts\/|ttys)\d+$/.test(targetOf(path) ?? ''))
    throw new UsageError(`${path} exists already. Give --link a path where there is nothing.`);
  // A device that is newer than the link is another one, which was given the old number.
  const device = statSync(path, { throwIfNoEntry: false });
  if (device && device.ctimeMs <= there.mtimeMs)
    throw new Failure(
      `${path} is in use, most likely by another memoruno serve. Stop that, or give --link another path.`,
    );
  rmSync(path);
}

/** Makes a serial device at `path`: a pseudo-terminal, which takes socat. */
export async function openSerialLink(path: string): Promise<SerialLink> {
  clearLink(path);
  // The link is made here, as socat would read a comma in the path as an option.
  const socat = spawn('socat', ['-d', '-d', 'PTY,raw,echo=0', 'STDIO']);
  await once(socat, 'spawn').catch(() => {
    throw new Failure('--link needs socat, which is not installed. Install it, or use --tcp.');
  });
  const exited = once(socat, 'close');
  const stop = async () => {
    socat.kill();
    socat.stdout.resume();
    await exited;
  };
  let device: string;
  try {
    device = await new Promise<string>((resolve, reject) =>
      createInterface({ input: socat.stderr })
        .on('line', (line) => line.includes('PTY is ') && resolve(line.split(' ').at(-1) ?? ''))
        .on('close', () => reject(new Error('socat made no pseudo-terminal'))),
    );
    symlinkSync(device, path);
  } catch (error) {
    await stop();
    throw new Failure(`Cannot make ${path}: ${messageOf(error)}. Give another path, or use --tcp.`);
  }
  const stream = Duplex.from({ readable: socat.stdout, writable: socat.stdin });
  return {
    stream: stream.on('error', () => undefined),
    async close() {
      if (targetOf(path) === device) rmSync(path, { force: true });
      stream.destroy();
      await stop();
    },
  };
}
