import { promiseHooks } from 'node:v8';

/**
 * serialport 13 settles its reads and writes in a way that, from Node 26.4, runs no promise's
 * callbacks until something else wakes the program (serialport/node-serialport#3148). So until
 * the returned function is called, a promise that settles wakes it. An idle port costs nothing.
 */
export function wakeOnBytes(): () => void {
  let wakeUp: NodeJS.Immediate | undefined;
  return promiseHooks.onSettled(() => {
    wakeUp ??= setImmediate(() => (wakeUp = undefined));
  }) as () => void;
}
