import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { SimulatedUno } from '../src/simulator/simulated-uno.js';

export const hasSocat = spawnSync('socat', ['-V']).status === 0;

/**
 * Puts a simulated Uno behind a pseudo-terminal at `path`, for the real serialport to open.
 * Resolves with a function that takes the device away again, as pulling the cable does.
 */
export async function bridge(uno: SimulatedUno, path: string): Promise<() => Promise<void>> {
  const line = await uno.open(null);
  const socat = spawn('socat', [`PTY,link=${path},raw,echo=0`, 'STDIO'], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(socat, 'close');
  socat.stdin.on('error', () => undefined);
  socat.stdout.pipe(line.stream).pipe(socat.stdin);
  while (!existsSync(path)) {
    if (socat.exitCode !== null) throw new Error(`socat could not make ${path}.`);
    await delay(5);
  }
  return async () => {
    socat.kill();
    await exited;
    await line.close();
  };
}
