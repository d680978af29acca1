import { writeFileSync } from 'node:fs';
import { WIRING_PICTURES } from './wiring/pictures.js';

for (const [path, svg] of Object.entries(WIRING_PICTURES)) writeFileSync(path, svg);
