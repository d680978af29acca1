/** A fault that is the user's to mend. Its message names the cause and the next step. */
export class Failure extends Error {
  readonly exitCode: number = 1;
}

/** Wrong usage, or a bad input file. */
export class UsageError extends Failure {
  override readonly exitCode = 2;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
