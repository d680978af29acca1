import type { FromWorker, WorkbenchSpec } from './protocol.js';
import { recordedBlinkOf } from './version-blink.js';
import { Workbench } from './workbench.js';

/** StandardFirmata blinks its version for up to 1.9 s. Nobody needs to wait for that at first. */
const BOOT_US = 2_000_000;

/** A workbench whose firmware has started. */
export function bootWorkbench(
  spec: WorkbenchSpec,
  report: (message: FromWorker) => void,
): Workbench {
  const workbench = new Workbench(spec, report);
  workbench.uno.playBack(recordedBlinkOf(spec.image));
  workbench.uno.runUntil(BOOT_US);
  workbench.probe?.restart();
  return workbench;
}
