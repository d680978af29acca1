import type { FromWorker, WorkbenchSpec } from './protocol.js';
import { BOOT_US, recordedBlinkOf } from './version-blink.js';
import { Workbench } from './workbench.js';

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
