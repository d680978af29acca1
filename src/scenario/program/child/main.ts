// Given to Node with --import. Threads and forks of the program inherit that, but have no pipe.
import { isMainThread } from 'node:worker_threads';
import { BOARDS_VARIABLE } from '../messages.js';

if (isMainThread && process.env[BOARDS_VARIABLE] !== undefined) {
  await import('./preload.js');
  Reflect.deleteProperty(process.env, BOARDS_VARIABLE);
}
