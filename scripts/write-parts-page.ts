// Usage: npm run parts-page
import { readFileSync, writeFileSync } from 'node:fs';
import { PARTS_PAGE, withPartsList } from './parts-page.js';

writeFileSync(PARTS_PAGE, await withPartsList(readFileSync(PARTS_PAGE, 'utf8')));
