import type { Connection } from './connection.js';

/** The shortest interval that every firmware takes. */
const SAMPLING_MS = 10;
/** Each sync keeps the wire busy for 2 ms or more, so this many span three samples. */
const SYNCS_FOR_FIRST_SAMPLES = 16;

/** For inputs that the firmware reports whether they have changed or not. */
export async function startSampling(connection: Connection): Promise<void> {
  connection.io.setSamplingInterval(SAMPLING_MS);
  for (let count = 0; count < SYNCS_FOR_FIRST_SAMPLES; count++) await connection.sync();
}
