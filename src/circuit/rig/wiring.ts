import type { WiringStage } from './fittings/kind.js';
import { kindOf, type Fitting } from './fittings/table.js';
import { pinName } from '../../hardware/pins.js';
import { fittingsOf, type Rig } from './rig.js';

const MOST_WIRES_AT_ONCE = 6;

const RAILS: WiringStage = {
  title: "The breadboard's rails",
  wires: [
    ['- rail (blue)', 'GND'],
    ['+ rail (red)', '5V'],
  ],
};

/** A part's wires, a few at a time. A shield has none. */
export function stagesOf(part: Fitting): WiringStage[] {
  const kind = kindOf(part);
  const supply = kind.supply?.(part) ?? [];
  const wires = kind
    .claims(part)
    .flatMap(({ pin, wire }) => (wire ? [[wire, pinName(pin)] as const] : []));
  const [only, ...others] = supply;
  if (!only) return [];
  if (others.length === 0 && only.wires.length + wires.length <= MOST_WIRES_AT_ONCE) {
    return [{ title: only.title.replace(/'s power$/, ''), wires: [...only.wires, ...wires] }];
  }
  return [...supply, { title: "On to the Uno's pins", wires }];
}

export function wiringOf(rig: Rig): WiringStage[] {
  const stages = fittingsOf(rig).flatMap(stagesOf);
  return stages.length > 0 ? [RAILS, ...stages] : [];
}
