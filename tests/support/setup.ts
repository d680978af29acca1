import fc from 'fast-check';

fc.configureGlobal({ seed: 1602, numRuns: 100 });
