import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ArrowsUnderTest } from '../../src/games/sequence/testing/under-test.js';
import { readScenario } from '../../src/scenario/file/read-scenario.js';
import { temporaryFolder } from './program.js';

/** A scenario in a folder of its own, beside a program that is named app.js. */
export function scenarioFile(content, program = '') {
  const folder = temporaryFolder();
  writeFileSync(join(folder, 'app.js'), program);
  writeFileSync(join(folder, 'case.yaml'), content);
  return join(folder, 'case.yaml');
}

export function read(content, options = {}, game = new ArrowsUnderTest([])) {
  return readScenario(scenarioFile(content), game, options);
}

/** Each step, as the report names it. */
export function stepsOf(...lines) {
  return read(`steps:\n${lines.join('\n')}\n`).steps.map(({ title }) => title);
}

/** A CommonJS program, of which this is the body of the `ready` handler. */
export function onReady(body, options = '') {
  return `const five = require('johnny-five');
const board = new five.Board(${options});
board.on('ready', () => { ${body} });`;
}

export function programFile(source, name = 'app.js') {
  const file = join(temporaryFolder(), name);
  writeFileSync(file, source);
  return file;
}

export function isAlive(pid) {
  try {
    // A process that nobody has waited for is listed still, though it is dead.
    return (
      process.kill(pid, 0) &&
      !/^Z/.test(execFileSync('ps', ['-o', 'stat=', '-p', `${pid}`], { encoding: 'utf8' }))
    );
  } catch {
    return false;
  }
}
