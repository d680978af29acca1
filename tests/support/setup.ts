import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

fc.configureGlobal({ seed: 1602, numRuns: 100 });

// Test files share a process.
afterAll(() => void vi.useRealTimers());
