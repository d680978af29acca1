import { rigCircuit } from '../../src/circuit/rig/rig-circuit.js';
import { expect, test } from 'vitest';
import { chooseRig } from '../../src/circuit/rig/choose-rig.js';
import { BOOT_US, recordedBlinkOf } from '../../src/simulator/version-blink.js';
import { Workbench } from '../../src/simulator/workbench.js';
import { IMAGES, VERSIONS } from '../support/board.js';

/** Asks for the version and a pin's state, and turns on PWM and two kinds of report. */
const BYTES = [0xf9, 0xf0, 0x6d, 13, 0xf7, 0xf4, 9, 3, 0xe9, 77, 0, 0xf4, 2, 0, 0xd0, 1, 0xc0, 1];

function startUp(image, isPlayedBack) {
  const log = [];
  const rig = chooseRig({ rig: 'elegoo', buzzer: 13 });
  const spec = { image, circuit: rigCircuit(rig, { pullDown: true }), held: ['up'], probed: true };
  const { uno, probe } = new Workbench(spec, (news) => log.push(news));
  uno.onTransmit = (byte) => log.push([uno.now, byte]);
  const recorded = recordedBlinkOf(image);
  expect(recorded.to.cycle).toBeGreaterThan(24_000_000);
  if (isPlayedBack) uno.playBack(recorded);
  uno.runUntil(BOOT_US);
  uno.receive(Uint8Array.from(BYTES));
  uno.runUntil(BOOT_US + 100_000);
  probe.flush(true);
  return { log, data: uno['chip'].cpu.data };
}

test.each(VERSIONS)(
  'with the blink of %s played back, every edge, byte and bit of memory is the same',
  (version) => {
    const [run, played] = [false, true].map((each) => startUp(IMAGES[version], each));
    expect(played).toEqual(run);
    expect(run.log.filter(({ part }) => part === 'sounder').length).toBeGreaterThanOrEqual(10);
  },
);
