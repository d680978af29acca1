import { readFileSync, writeFileSync } from 'node:fs';
import { WIRING_PICTURES, withWiringTables } from './wiring/pictures.js';

for (const [path, svg] of Object.entries(WIRING_PICTURES)) writeFileSync(path, svg);
writeFileSync('wiring.md', await withWiringTables(readFileSync('wiring.md', 'utf8')));
