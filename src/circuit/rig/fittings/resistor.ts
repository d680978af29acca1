import { splitEnd, type Circuit, type End } from '../../circuit.js';
import { wiredPart } from '../../kinds.js';

/** The 220 Ω that kits come with, before a part's leg. It is named `PART-resistor`, and fed at its leg 1. */
export function resistorTo(leg: End, label: string, from?: End): Circuit {
  const part = {
    id: `${splitEnd(leg)[0]}-resistor`,
    type: 'resistor',
    label,
    options: { ohms: 220 },
  };
  return wiredPart(part, { 2: leg, ...(from && { 1: from }) });
}
