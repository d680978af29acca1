import type { Connection } from './connection.js';

/** Each sync keeps the wire busy for 2 ms or more, so this many span three samples. */
const SYNCS_FOR_FIRST_SAMPLES = 16;

/** For inputs that the firmware reports every 10 ms, whether they have changed or not. */
export async function firstSamples(connection: Connection): Promise<undefined> {
  for (let count = 0; count < SYNCS_FOR_FIRST_SAMPLES; count++) await connection.sync();
}
