import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PIN_COUNT } from '../../src/hardware/pins.js';
import { Uno } from '../../src/simulator/uno.js';
import { BLINK, IMAGES, VERSIONS } from '../support/board.js';

const SEED = 328;

/** What happens after a pause: bytes from the computer, a pin's level or an analog voltage. */
interface Input {
  afterUs: number;
  bytes?: number[];
  level?: [pin: number, high: boolean];
  volts?: [channel: number, volts: number];
}

/** All that the board does, each with its time, which is a whole number of cycles. */
function run(image: Uint8Array, inputs: Input[], skipsIdle: boolean) {
  const uno = new Uno(image, { skipsIdle });
  const log: string[] = [];
  const note = (what: string) => log.push(`${uno.now} us: ${what}`);
  const drives = Array.from({ length: PIN_COUNT }, () => 'floating');
  uno.onTransmit = (byte) => note(`byte ${byte}`);
  uno.onPinsChange = () =>
    drives.forEach((old, pin) => {
      if (uno.drive(pin) !== old) note(`pin ${pin} ${(drives[pin] = uno.drive(pin))}`);
    });
  const device = {
    write: (byte) => note(`I2C write ${byte}`),
    read: () => note('I2C read') % 256,
  };
  uno.i2c.deviceAt = (address) => (address === 0x27 ? device : undefined);
  uno.startSketch();
  for (const { afterUs, bytes, level, volts } of inputs) {
    uno.runUntil(uno.now + afterUs);
    note('input');
    if (bytes) uno.receive(Uint8Array.from(bytes));
    if (level) uno.setInput(...level, level[1] ? 5 : 0);
    if (volts) uno.setInput(14 + volts[0], volts[1] > 2.5, volts[1]);
  }
  return { log, skippedUs: uno.skippedUs };
}

function runBothWays(image: Uint8Array, inputs: Input[]) {
  const [plain, skipping] = [run(image, inputs, false), run(image, inputs, true)];
  expect(plain.skippedUs).toBe(0);
  expect(skipping.log).toEqual(plain.log);
  return skipping;
}

const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));
const level = fc.tuple(fc.constantFrom(2, 4, 7), fc.boolean());
const sevenBits = (value: number) => [value & 0x7f, value >> 7];

/** PWM on all three timers, and reports of two analog pins and of the inputs on port 0. */
const SET_UP = [
  ...[3, 5, 6, 9, 10, 11].flatMap((pin) => [0xf4, pin, 3, 0xe0 | pin, 10 * pin, 0]),
  ...[2, 4, 7].flatMap((pin) => [0xf4, pin, 0]),
  ...[0xd0, 1, 0xc0, 1, 0xc1, 1, 0xf0, 0x7a, 10, 0, 0xf7, 0xf0, 0x78, 0, 0, 0xf7],
];
const SERVO_ON_PIN_8 = [0xf4, 8, 4];
const command = fc.oneof(
  fc
    .tuple(fc.constantFrom(3, 5, 6, 9, 10, 11), between(0, 255))
    .map(([pin, duty]) => [0xe0 | pin, ...sevenBits(duty)]),
  between(0, 180).map((degrees) => [0xe8, ...sevenBits(degrees)]),
  between(0, 255).map((byte) => [0xf0, 0x76, 0x27, 0, ...sevenBits(byte), 0xf7]),
  fc.constantFrom(0x27, 0x3f).map((address) => [0xf0, 0x76, address, 0x08, 2, 0, 0xf7]),
  fc.constantFrom([0x91, 0x20, 0], [0x91, 0, 0], [0xf9]),
);
const firmataInput = fc.record(
  {
    afterUs: between(1, 8000),
    bytes: command,
    level,
    volts: fc.tuple(
      between(0, 1),
      between(0, 5000).map((millivolts) => millivolts / 1000),
    ),
  },
  { requiredKeys: ['afterUs'] },
);

test.each(VERSIONS)('skipping changes no byte or edge of StandardFirmata %s', (version) => {
  // One long run, as the firmware takes two seconds to start.
  const inputs = fc.sample(firmataInput, { seed: SEED, numRuns: 200 });
  const { log, skippedUs } = runBothWays(IMAGES[version], [
    { afterUs: 2_000_000, bytes: SET_UP },
    ...inputs.slice(0, 80),
    { afterUs: 1000, bytes: SERVO_ON_PIN_8 },
    ...inputs.slice(80),
  ]);
  const edges = [3, 5, 6, 8, 9, 10, 11].map((pin) => `pin ${pin} high`);
  for (const what of [...edges, 'byte 144', 'byte 224', 'I2C write', 'I2C read']) {
    expect(log.filter((line) => line.includes(what)).length, what).toBeGreaterThan(5);
  }
  expect(skippedUs).toBeGreaterThan(500_000);
});

test('Blink, which waits by reading a timer, blinks at the same cycles', () => {
  const { log } = runBothWays(BLINK, [{ afterUs: 1_010_000 }]);
  expect(log.filter((line) => line.includes('pin 13'))).toHaveLength(3);
});

// Machine code that works on r16.
const immediate = (opcode: number, value: number) => opcode | ((value & 0xf0) << 4) | (value & 0xf);
const [LDI, ANDI, LDS, STS, INC, SEI, RETI] = [
  0xe000, 0x7000, 0x9100, 0x9300, 0x9503, 0x9478, 0x9518,
];
const [BREQ, BRNE] = [0xf001, 0xf401];
const [TOGGLE_A0, TOGGLE_A1] = [0x9a30, 0x9a31];
const rjmp = (words: number) => 0xc000 | (words & 0xfff);
const repeatWhile = (branch: number, body: number[]) => [
  ...body,
  branch | ((~body.length & 0x7f) << 3),
];
const store = (address: number, value: number) => [immediate(LDI, value), STS, address];
/** These two clear r16, so that no register tells one lap from the next. */
const waitFor = (address: number, bit: number) =>
  repeatWhile(BREQ, [LDS, address, immediate(ANDI, 1 << bit), LDI]);
const COUNT_IN_RAM = repeatWhile(BRNE, [LDS, 0x800, INC, STS, 0x800, LDI]);

const [PINB, DDRB, DDRC, PIND, DDRD] = [0x23, 0x24, 0x27, 0x29, 0x2a];
const [TCCR0B, TCNT0] = [0x45, 0x46];
const TCCRA = [0x44, 0x80, 0xb0];
const TCCRB = [TCCR0B, 0x81, 0xb1];
const TCNT = [TCNT0, 0x84, 0xb2];
const TIFR = [0x35, 0x36, 0x37];
const TIMSK = [0x6e, 0x6f, 0x70];
const OCR_AND_ICR = [0x47, 0x48, 0x86, 0x88, 0x8a, 0xb3, 0xb4];

/** Goes round the steps for ever. A0 toggles after each of them, and A1 in every interrupt. */
function assemble(setUp: number[][], steps: number[][]): Uint8Array {
  const vectors = Array.from({ length: 25 }, () => [TOGGLE_A1, RETI]).flat();
  const outputs = [store(DDRB, 0xff), store(DDRC, 0xff), store(DDRD, 0x68)];
  const start = [rjmp(vectors.length + 1), 0, ...vectors, ...[...outputs, ...setUp].flat(), SEI];
  const loop = steps.flatMap((step) => [...step, TOGGLE_A0]);
  return new Uint8Array(Uint16Array.from([...start, ...loop, rjmp(~loop.length)]).buffer);
}

test('skipping changes no edge of programs that poll, count and use timers in any mode', () => {
  // No timer counts a pin's edges: avr8js recurses without end if it also drives that port.
  const storeIn = (address: number) =>
    between(0, 255)
      .filter((value) => !TCCRB.includes(address) || value % 8 < 6)
      .map((value) => store(address, value));
  const anyStore = fc
    .constantFrom(...TCCRA, ...TCCRB, ...TCNT, ...TIFR, ...TIMSK, ...OCR_AND_ICR)
    .chain(storeIn);
  const anyWait = fc
    .tuple(fc.constantFrom(...TCNT, ...TIFR, PINB, PIND), between(0, 7))
    .map(([address, bit]) => waitFor(address, bit));
  let skippedUs = 0;
  const property = fc.property(
    fc.tuple(...[...OCR_AND_ICR, ...TCCRA, ...TCCRB].map(storeIn)),
    fc.array(fc.oneof(anyStore, anyWait, fc.constant(COUNT_IN_RAM)), { maxLength: 8 }),
    fc.array(fc.record({ afterUs: between(1, 1000), level }), { minLength: 5 }),
    (setUp, steps, inputs) =>
      void (skippedUs += runBothWays(assemble(setUp, steps), inputs).skippedUs),
  );
  fc.assert(property, { seed: SEED, numRuns: 200 });
  expect(skippedUs).toBeGreaterThan(100_000);
});

test('a wait for a pin is skipped, but not a wait for a counter or a count in RAM', () => {
  const skippedUs = (step: number[]) =>
    runBothWays(assemble([store(TCCR0B, 5)], [step]), [{ afterUs: 10_000 }]).skippedUs;
  expect(skippedUs(waitFor(PIND, 2))).toBeGreaterThan(9900);
  expect(skippedUs(waitFor(TCNT0, 7))).toBe(0);
  expect(skippedUs(COUNT_IN_RAM)).toBe(0);
});
