// StandardFirmata blinks its version for nearly two seconds, and polls a timer all the while, so
// none of it is idle. That is run once, when the package is built, and played back at each start.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { ATMEGA328P } from '../hardware/firmware.js';
import { ERASED } from '../hardware/intel-hex.js';
import { packageFile } from '../package-files.js';
import { Atmega328p } from './chip/atmega328p.js';
import type { ProcessorState, Stretch } from './chip/stretch.js';

/** By then the firmware has copied its constants to RAM, so none of them is in the recording. */
const FROM_US = 5000;
const STEP_US = 20_000;
/** The last of the blink is really run, which has the simulator compiled before it must keep time. */
const STEPS_LEFT_TO_RUN = 4;
const LONGEST_US = 3_000_000;
const [PIN_REGISTERS, OUTPUT_REGISTERS] = [
  [0x23, 0x26, 0x29],
  [0x24, 0x25, 0x27, 0x28, 0x2a, 0x2b],
];

export function blinkFileOf(image: Uint8Array): string {
  const hash = createHash('sha256').update(image).digest('hex');
  return packageFile(`dist/simulator/blinks/${hash}.json`);
}

/** Only the images of the manifest have one. */
export function recordedBlinkOf(image: Uint8Array): Stretch | undefined {
  const file = blinkFileOf(image);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Stretch) : undefined;
}

/** Up to shortly before the firmware first speaks. */
export function recordBlink(image: Uint8Array): Stretch {
  const flash = new Uint8Array(ATMEGA328P.flashBytes).fill(ERASED);
  flash.set(image);
  let hasSpoken = false;
  const wiring = {
    i2c: { device: null, fault: null },
    onTransmit: () => (hasSpoken = true),
    onPinsChange: () => undefined,
  };
  const chip = new Atmega328p(flash, wiring, true);
  const { cpu } = chip;
  chip.runUntil(FROM_US);
  const [fromCycle, before] = [cpu.cycles, cpu.data.slice()];

  const writes: [number, number, number][] = [];
  for (const address of OUTPUT_REGISTERS) {
    const hook = cpu.writeHooks[address];
    cpu.writeHooks[address] = (value, ...rest) => {
      writes.push([cpu.cycles, address, value]);
      return hook?.(value, ...rest);
    };
  }
  const states: ProcessorState[] = [];
  while (!hasSpoken && chip.uptime < LONGEST_US) {
    const changes = [...cpu.data.entries()].filter(
      ([address, value]) => value !== before[address] && !PIN_REGISTERS.includes(address),
    );
    if (cpu.isQuiet)
      states.push({ cycle: cpu.cycles, pc: cpu.pc, changes, timers: cpu.timerFields });
    chip.runUntil(chip.uptime + STEP_US);
  }
  const to = states.at(-STEPS_LEFT_TO_RUN);
  if (!hasSpoken || !to) throw new RangeError('This firmware has no version blink.');
  return { fromCycle, writes: writes.filter(([cycle]) => cycle < to.cycle), to };
}
