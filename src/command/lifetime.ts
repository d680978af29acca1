import { once } from 'node:events';

/**
 * A controller that aborts on Ctrl-C, SIGTERM or SIGHUP, so that a command can tidy up and return.
 * Left alone, those signals would end the process with no exit handler run.
 */
export function stopOnSignals(): AbortController {
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  return stop;
}

export function aborted(signal: AbortSignal): Promise<unknown> {
  return signal.aborted ? Promise.resolve() : once(signal, 'abort');
}
