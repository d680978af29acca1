#!/usr/bin/env node
import { createRequire } from 'node:module';

// An import would wait on the thread pool for each file, which a game's first frame can feel.
const { main } = createRequire(import.meta.url)('../dist/cli/main.js');

await main(process.argv);
