import five from 'johnny-five';
import { expect, test } from 'vitest';
import { joinCircuits } from '../../src/circuit/circuit.js';
import { definePart } from '../../src/circuit/part.js';
import { readParts } from '../../src/circuit/read-parts.js';
import { rigCircuit } from '../../src/circuit/rig/rig-circuit.js';
import { namedRig } from '../../src/circuit/rig/rig.js';
import { amount } from '../../src/circuit/values/amount.js';
import { leftOff, miswired } from '../support/circuits.js';
import { startParts } from '../support/parts.js';

test('a pin that is driven against a contact, a lead or another driver is a short', async () => {
  const { board, handle, run, set, shorts } = await startParts(
    joinCircuits(
      rigCircuit(namedRig(), { jumpers: ['left'] }),
      readParts({ hall: { type: 'pir', pin: 12 } }),
    ),
  );
  const drive = async (pin, level) => {
    board.pinMode(pin, five.Pin.OUTPUT);
    board.digitalWrite(pin, level);
    await run(5);
    return shorts.splice(0);
  };
  expect(await drive(2, 1)).toEqual([]);
  await set({ up: 'pressed' });
  expect(shorts.splice(0)).toEqual([
    'A short: D2 is driven high, and is joined through UP button to GND. Make the pin an input, or use another.',
  ]);

  handle({ type: 'hold-pin', pin: 7, reading: 0 });
  expect(await drive(7, 0)).toEqual([]);
  expect(await drive(7, 1)).toEqual([
    expect.stringMatching(/short: D7 is driven high, and the test has set D7 low/),
  ]);

  await set({ hall: 'motion' });
  expect(shorts, "the firmware's own low output").toEqual([]);
  expect(await drive(12, 0)).toEqual([
    expect.stringMatching(/short: D12 is driven low.* hall .* driven high/),
  ]);

  board.io.reset();
  await run(5);
  expect(
    await drive(7, 1),
    "the reset leaves D2's latch high, and the next program is told",
  ).toEqual([
    expect.stringMatching(/short: D2 is driven high/),
    expect.stringMatching(/short: D7 is driven high/),
  ]);

  await drive(10, 0);
  expect(await drive(4, 1)).toEqual([
    expect.stringMatching(/short: D4 is driven high.* D10, which is driven low/),
  ]);
});

test("the firmware's blink and a pin that becomes an input are no short, and a lead outweighs a part", async () => {
  const { handle, run, shorts } = await startParts({ hall: { type: 'pir', pin: 13 } });
  handle({ type: 'hold-pin', pin: 13, reading: 1023 });
  const hall = new five.Motion(13);
  await run(100);
  expect([hall.detectedMotion, shorts]).toEqual([true, []]);
});

test('a bare LCD pulls up its RS and data lines but not E, and none of them without power', async () => {
  const sense = async (circuit) => {
    const { board, run } = await startParts(circuit);
    const pins = [7, 8, 9, 10, 11, 12];
    for (const pin of pins) board.pinMode(pin, five.Pin.INPUT);
    for (const pin of pins) board.digitalRead(pin, () => undefined);
    await run(20);
    return pins.map((pin) => board.pins[pin].value).join('');
  };
  const elegoo = rigCircuit(namedRig('elegoo'));
  expect(await sense(elegoo)).toBe('101111');
  expect(await sense(miswired(elegoo, { 7: 8, 8: 7, 11: null }))).toBe('011101');
  expect(await sense(leftOff(elegoo, 'lcd:VDD'))).toBe('000000');
});

test('an LCD says why it shows nothing', async () => {
  const { values, set, run } = await startParts(rigCircuit(namedRig('elegoo')));
  new five.LCD({ pins: [7, 8, 9, 10, 11, 12] }).print('Hi');
  await run(300);
  expect([values.lcd.text[0].trim(), values.lcd.why]).toEqual(['Hi', '']);
  await set({ trimmer: '90%' });
  expect([values.lcd.text[0].trim(), values.lcd.why]).toEqual([
    '',
    expect.stringMatching(/contrast/),
  ]);
});

test("several chips share the bus, among them one of the user's own", async () => {
  const gauge = definePart({
    addresses: [0x48, 0x49],
    inputs: { depth: amount('cm', 0, 255) },
    model: ({ inputs }) => ({ i2c: { write() {}, read: () => inputs.depth } }),
  });
  const parts = {
    a: { type: gauge },
    b: { type: gauge, address: 0x49 },
    lcd: { type: 'lcd-backpack' },
  };
  const { board, handle, run, set, sees, values } = await startParts(parts);
  await set({ a: '12cm', b: 34 });
  new five.LCD({ controller: 'PCF8574' }).print('ok');
  const heard = [];
  for (const address of [0x48, 0x49]) board.i2cReadOnce(address, 1, ([depth]) => heard.push(depth));
  await run(300);
  expect([heard, sees('lcd', 'ok')]).toEqual([[12, 34], true]);

  // Those that stay keep what they hold.
  handle({ type: 'rewire', circuit: readParts({ lcd: parts.lcd, lamp: { type: 'led', pin: 7 } }) });
  const complaints = [];
  board.io.on('string', (text) => complaints.push(text));
  board.i2cReadOnce(0x48, 1, () => undefined);
  new five.Led(7).on();
  await run(30);
  expect([complaints, sees('lcd', 'ok'), values.lamp.on]).toEqual([
    ['I2C: Too few bytes received'],
    true,
    true,
  ]);
});
