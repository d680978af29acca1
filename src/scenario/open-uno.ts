import type { RigWiring } from '../circuit/rig/rig-circuit.js';
import { handshake } from '../board/handshake.js';
import { Failure } from '../errors/failure.js';
import { BUTTONS } from '../hardware/buttons.js';
import type { SimulatedUnoOptions } from '../simulator/simulated-uno.js';
import { checkChoice, checkMs } from './arguments.js';
import type { Circuit } from './circuit.js';
import { spell } from './lcd/cells.js';
import { readTestPin } from './pins/pin-values.js';
import { RunnerWatch } from './runner-watch.js';
import type { TestUno } from './test-uno.js';
import { PRESS_MS } from './uno/inputs.js';
import { OwnBoards } from './uno/own-boards.js';
import { testPin } from './uno/test-pin.js';
import { runProgram } from './uno/test-program.js';
import { UnoTest } from './uno/uno-test.js';

/** A simulated Uno with nothing of the game on it: a ready firmata-io, and the means to test. */
export async function openUno(
  circuit: Circuit,
  options: SimulatedUnoOptions & RigWiring,
): Promise<TestUno<readonly string[]>> {
  const runner = new RunnerWatch();
  const test = await UnoTest.start(circuit, options);
  const { uno, lcd, waiter } = test;
  const io = await handshake(await test.boards.connect(0));
  if (!io) {
    await test.close();
    throw (
      uno.failure ?? new Failure('No Firmata answers. Give a build of StandardFirmata for the Uno.')
    );
  }
  waiter.runner = runner;
  const ownBoards = new OwnBoards(io);
  test.ownLcds = () => ownBoards.lcds;

  return {
    io,
    get lcd() {
      return lcd.rows;
    },
    get lcdText() {
      return lcd.cells().map((row) => spell(row).trimEnd());
    },
    glyphAt: (row, column) => lcd.glyphAt(row, column),
    expect: (text, timeoutMs) => test.expect(text, timeoutMs),
    rows: (rows, timeoutMs) => test.allRows(rows, timeoutMs),
    absent: (text, timeoutMs) => test.absent(text, timeoutMs),
    picture: (path) => test.picture(path),
    async press(button, holdMs = PRESS_MS) {
      if (/^[DA]?\d+$/i.test(button))
        throw new TypeError(
          `Expected one of ${BUTTONS.join(', ')}. For a button on a pin, call pin('${button}').press().`,
        );
      checkChoice(button, BUTTONS);
      checkMs(holdMs);
      await test.hold(button, holdMs);
    },
    pin: (name) =>
      Object.assign(testPin(test, uno, name), {
        async press(holdMs = PRESS_MS) {
          checkMs(holdMs);
          await test.hold(readTestPin(name), holdMs);
        },
      }),
    run: (file, args = []) => runProgram(test, file, args),
    async close() {
      const closing = test.close();
      ownBoards.close();
      await closing;
    },
  };
}
