import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts', 'examples/**/*.test.ts'],
    setupFiles: ['tests/support/setup.ts'],
    // Its modules import each other without a file's ending, which Node refuses.
    server: { deps: { inline: ['@wokwi/elements'] } },
    // Games on the simulator run in real time. These limits only end a test that hangs.
    testTimeout: 120_000,
    hookTimeout: 30_000,
    expect: { poll: { timeout: 15_000, interval: 10 } },
    // Or the titles that come from a table's rows are cut short.
    chaiConfig: { truncateThreshold: 200 },
    // Most tests wait on the clock, so there are more workers than a small machine has cores.
    maxWorkers: 3,
  },
});
