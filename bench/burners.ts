import { spawn } from 'node:child_process';

export const BURNERS = 4;

/** Does the work while other processes take all the CPU that they can get. */
export async function besideBurners(work: () => Promise<void> | void): Promise<void> {
  const burners = Array.from({ length: BURNERS }, () =>
    spawn(process.execPath, ['-e', 'for (;;);']),
  );
  try {
    await work();
  } finally {
    for (const burner of burners) burner.kill();
  }
}
