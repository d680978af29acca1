// Writes the JSON Schema of scenario files, which editors use for completion.
import { writeFileSync } from 'node:fs';
import { arrowsUnderTest } from '../src/games/sequence/testing/under-test.js';
import { GAMES } from '../src/games/table.js';
import { scenarioSchema } from '../src/scenario/file/schema.js';

const game = (await arrowsUnderTest(GAMES))();
writeFileSync('dist/scenario.schema.json', `${JSON.stringify(scenarioSchema(game), null, 1)}\n`);
