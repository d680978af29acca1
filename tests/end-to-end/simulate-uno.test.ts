import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import five from 'johnny-five';
import { simulateUno } from 'memoruno/testing';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFolder } from '../support/program.js';
import { isAlive, onReady, programFile } from '../support/scenarios.js';

async function unoWith(options = {}) {
  const uno = await simulateUno(options);
  onTestFinished(() => uno.close());
  return uno;
}

/** As the manual's sample has it: with the REPL, and components that name no board. */
async function boardOn(options = {}) {
  const uno = await unoWith(options);
  const board = new five.Board({ io: uno.io, debug: false });
  await once(board, 'ready');
  return { uno, board };
}

test('PWM comes from all three timers, and a servo takes it from D9 and D10', async () => {
  const { uno, board } = await boardOn();
  const duties = { 3: 10, 5: 25, 6: 40, 9: 55, 10: 70, 11: 85 };
  for (const [pin, duty] of Object.entries(duties)) new five.Led(+pin).brightness(duty * 2.55);
  for (const [pin, duty] of Object.entries(duties)) await uno.pin(pin).expect(`${duty}%`);
  await Promise.all([uno.pin('D3').expect('490Hz'), uno.pin('D5').expect('977Hz')]);

  board.repl.inject({ servo: new five.Servo(8).to(90) });
  await uno.pin('D8').expect('1500us');
  await uno.pin('D8').expect('50Hz');
  expect(uno.pin('d8').mode).toBe('servo');
  await expect(uno.pin('D9').expect('55%', 100)).rejects.toThrow('Expected D9 55%');
  await expect(uno.pin('D8').expect('600us', 0)).rejects.toThrow(
    /D8 {3}600us {5}1\d{3}us \(servo\)\nThe last edges of D8.*\n +[\d.]+ ms {2}(high|low)\n/,
  );
});

test('inputs can be high, low, open or a voltage, and edges are in board time', async () => {
  const { uno, board } = await boardOn();
  const readings = [];
  board.analogRead(1, (reading) => readings.push(reading));
  board.pinMode(7, 0).pinMode(8, board.MODES.PULLUP);
  await uno.pin('A1').set('1.25V');
  expect(readings.at(-1)).toBe(256);
  await uno.pin('A1').set(1023);
  expect(readings.at(-1)).toBe(1023);
  expect([7, 8, 'A1'].map((pin) => `${uno.pin(pin).mode} ${uno.pin(pin).level}`)).toEqual([
    'input open',
    'pull-up high',
    'analog high',
  ]);

  board.pinMode(2, board.MODES.PULLUP);
  await uno.press('up', 40);
  const [down, up] = uno.pin('D2').edges.slice(-2);
  expect([down.level, up.level]).toEqual(['low', 'high']);
  expect(up.atMs - down.atMs).toBeCloseTo(40, 1);
  expect(uno.pin(13).edges).toEqual([]);
});

test('buttons of both kinds keep working beside an LED on their port', async () => {
  const { uno } = await boardOn();
  const [led, presses] = [new five.Led(7), []];
  for (const options of [{ pin: 2, isPullup: true }, { pin: 4 }])
    new five.Button(options).on('down', () => presses.push(options.pin) && led.toggle());
  for (let round = 0; round < 2; round++) await Promise.all([uno.press('up'), uno.pin(4).press()]);
  expect(presses).toEqual([2, 4, 2, 4]);
});

test('glyphs are told apart by name, slot and dots, on a 20x4', async () => {
  const [BOX, BAR] = [[31, 17, 17, 17, 17, 17, 31, 0], Array(8).fill(4)];
  const { uno } = await boardOn({ lcd: { address: 0x3f, size: '20x4', glyphs: { bar: BAR } } });
  const lcd = new five.LCD({ controller: 'PCF8574A', rows: 4, cols: 20 });
  lcd.useChar('heart');
  lcd.createChar('bar', BOX);
  lcd.createChar(0, BAR);
  lcd.cursor(0, 0).print('At 12:30:45 it is 21\xdfC');
  lcd.cursor(3, 0).print('I :heart: :bar:').write(0);

  await uno.rows(['at 12:30:45 it is 21', '', '°C', 'I :heart: :6::bar:']);
  expect(uno.lcdText[3]).toBe('I :heart: :6::bar:');
  expect([uno.lcd[3].trim(), uno.glyphAt(3, 4), uno.glyphAt(3, 0)]).toEqual(['I ▒ ▒▒', BOX, null]);
  await uno.expect('I ▒ ▒:0:');
  await uno.absent(':heart: :heart:');
  await expect(uno.expect('I :heart: :heart:', 0)).rejects.toThrow(
    /\|I ⑦ ⑥⓪ {14}\|\n {2}⑦ is :heart:, ⑥ is :6:, ⓪ is :bar:/,
  );
  await expect(uno.rows(['At 12:31:45 it is 21', '', '°C', 'I ▒ ▒▒'], 0)).rejects.toThrow(
    '  expected  |At 12:31:45 it is 21|\n  seen      |At 12:30:45 it is 21|\n                    ^\n',
  );
  const picture = join(temporaryFolder(), 'lcd.svg');
  await uno.picture(picture);
  expect(readFileSync(picture, 'utf8')).toContain('viewBox="0 0 125 41"');
});

test('an LCD that is not there fails even `absent`, and both places are named', async () => {
  const { uno } = await boardOn();
  new five.LCD({ controller: 'PCF8574A' }).print('Hello');
  await expect(uno.absent('Hello', 0)).rejects.toThrow(
    /is a 16x2 at I2C address 0x27, but the program's is .* 0x3F\.\n.* lcd: \{ address: 0x3F \}/,
  );
  await expect(uno.absent('“Hello”')).rejects.toThrow('The LCD cannot show “');
  await expect(uno.pin('D8').expect('50%')).rejects.toThrow(TypeError);
  expect(() => uno.pin('A6')).toThrow('The Uno has no pin "A6"');
  await expect(uno.run('missing.js')).rejects.toThrow('There is no program at');
  await expect(simulateUno({ lcd: { rows: 4 } })).rejects.toThrow('pins, address');
});

test("closing ends a board's timers, and tells of the wait that a runner has cut short", async () => {
  const { uno, board } = await boardOn();
  const told = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => told.mockRestore());
  const led = new five.Led(13).blink(10);
  const waiting = expect(uno.expect('Hello', 60_000)).rejects.toThrow('has been closed');
  await uno.close();
  await waiting;
  expect(told.mock.calls).toEqual([[expect.stringMatching(/waiting for "Hello"[^]*\|█{16}\|/)]]);
  expect([led.isRunning, five.Board.cache.includes(board)]).toEqual([false, false]);
  await expect(uno.press('up')).rejects.toThrow('has been closed');
  await uno.expect('█');
});

test('programs run one after another: with their own Johnny-Five, arguments and folder', async () => {
  const uno = await unoWith();
  const file = programFile(
    `import five from 'johnny-five';
    console.log(five.whose, process.argv.slice(2), process.cwd(), typeof process.send);
    new five.Board().on('ready', function () {
      const led = new five.Led(8).on();
      this.on('exit', () => led.off());
    });`,
    'app.mjs',
  );
  const own = join(dirname(file), 'node_modules/johnny-five');
  mkdirSync(own, { recursive: true });
  const ours = JSON.stringify(join(process.cwd(), 'node_modules/johnny-five'));
  writeFileSync(join(own, 'index.js'), `module.exports = { ...require(${ours}), whose: 'own' };`);

  const first = await uno.run(file, ['a b']);
  expect(first.output).toContain(`own [ 'a b' ] ${dirname(file)} undefined`);
  expect(uno.pin(8).level).toBe('high');
  await expect(uno.run(file)).rejects.toThrow('Stop it first');
  await first.stop();
  expect(uno.pin(8).level).toBe('low');

  await expect(uno.run(programFile('throw new Error("oops")'))).rejects.toThrow('Error: oops');

  const third = await uno.run(programFile(onReady('console.log("pid", process.pid)')));
  await third.type('6 * 7');
  await third.expectOutput('42');
  await expect(third.expectOutput('pid', 0)).rejects.toThrow('only before the last that matched');
  await uno.close();
  expect(isAlive(Number(/pid (\d+)/.exec(third.output)[1]))).toBe(false);
});
