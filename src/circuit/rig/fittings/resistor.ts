import { splitEnd, type End } from '../../circuit.js';
import { fitted, type FittedPart } from './fitted-part.js';

/** The 220 Ω that kits come with, before a part's leg. It is named `PART-resistor`, and fed at its leg 1. */
export function resistorTo(leg: End, label: string, from?: End): FittedPart {
  const part = {
    id: `${splitEnd(leg)[0]}-resistor`,
    type: 'resistor',
    label,
    options: { ohms: 220 },
  };
  return fitted(part, { 2: leg, ...(from && { 1: from }) });
}
