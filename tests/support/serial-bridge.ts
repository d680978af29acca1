import { spawnSync } from 'node:child_process';
import { openSerialLink } from '../../src/cli/serve/serial-link.js';
import type { SimulatedUno } from '../../src/simulator/simulated-uno.js';

export const hasSocat = spawnSync('socat', ['-V']).status === 0;

/** Puts a simulated Uno behind a serial device. Resolves with the way to take the device away. */
export async function bridge(uno: SimulatedUno, path: string): Promise<() => Promise<void>> {
  const [line, link] = [await uno.open(null), await openSerialLink(path)];
  link.stream.pipe(line.stream).pipe(link.stream);
  return async () => {
    await link.close();
    await line.close();
  };
}
