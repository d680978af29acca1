// Runs a workbench at the pace of the real clock, on a thread of its own.
import {
  parentPort,
  receiveMessageOnPort,
  workerData,
  type MessagePort,
} from 'node:worker_threads';
import type { FromWorker, ToWorker, WorkbenchSpec } from './protocol.js';
import { recordedBlinkOf } from './version-blink.js';
import { Workbench } from './workbench.js';

/** Bytes cross to and from the computer about as often as USB's frames let them. */
const SLICE_MS = 0.5;
/** Time lost beyond this is not made up, as racing ahead would squeeze presses together. */
const MOST_CATCH_UP_MS = 25;
/** StandardFirmata blinks its version for up to 1.9 s. Nobody needs to wait for that at first. */
const BOOT_US = 2_000_000;

const port = parentPort as MessagePort;
let transmitted: number[] = [];

function flushSerial(): void {
  if (transmitted.length === 0) return;
  port.postMessage({ type: 'serial', bytes: Uint8Array.from(transmitted) } satisfies FromWorker);
  transmitted = [];
}

function report(message: FromWorker): void {
  flushSerial();
  port.postMessage(message);
}

const spec = workerData as WorkbenchSpec;
const workbench = new Workbench(spec, report);
const { uno, probe } = workbench;

function takeMessages(): void {
  for (let next = receiveMessageOnPort(port); next; next = receiveMessageOnPort(port)) {
    const message = next.message as ToWorker;
    if (message instanceof Uint8Array) {
      workbench.receive(message);
    } else {
      const { id } = message;
      workbench.handle(message, () => {
        probe?.flush(true);
        report({ type: 'done', id, measurements: workbench.measurements });
      });
    }
  }
}

uno.playBack(recordedBlinkOf(spec.image));
uno.runUntil(BOOT_US);
probe?.restart();
uno.onTransmit = (byte) => transmitted.push(byte);

const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
let realAtZero = performance.now() - uno.now / 1000;
for (;;) {
  const behindMs = performance.now() - realAtZero - uno.now / 1000;
  if (behindMs > MOST_CATCH_UP_MS) realAtZero += behindMs - MOST_CATCH_UP_MS;
  if (behindMs < SLICE_MS) Atomics.wait(neverSignalled, 0, 0, SLICE_MS - behindMs);
  uno.runUntil(uno.now + SLICE_MS * 1000);
  flushSerial();
  probe?.flush();
  takeMessages();
}
