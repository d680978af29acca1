import { chooseRig, type Rig, type RigChoices } from '../hardware/rig.js';
import type { RigFile } from '../store/rig-file.js';
import { say } from './messages.js';

/** The rig on a real board. Says so when it comes from the file, as no flag shows that. */
export function rigInUse(choices: RigChoices, { rig: remembered, path }: RigFile): Rig {
  const rig = chooseRig(choices, remembered);
  if (remembered?.kind === rig.kind) {
    say(`Using the ${rig.kind} as doctor remembered it. To forget it, delete ${path}.`);
  }
  return rig;
}
