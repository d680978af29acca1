import type { Fitting } from '../../src/circuit/rig/fittings/table.js';
import { ALL_PINS, pinName } from '../../src/hardware/pins.js';
import { PART_LEFT, partArt, type PartArt } from './part-art.js';
import { box, drawing, label, wire, wireColour } from './svg.js';

const UNO_RIGHT = 130;
const PIN_PITCH = 24;
const LANE = 11;
const GAP = 20;

/** The Uno's pins on the left, and a wire from each to its part. */
export function partsSvg(parts: readonly Fitting[]): string {
  const arts: PartArt[] = [];
  let bottom = GAP;
  for (const part of parts) {
    const art = partArt(part, bottom);
    arts.push(art);
    bottom += art.height + GAP;
  }
  const leads = arts.flatMap((art) => art.leads);
  const names = ALL_PINS.map(pinName).filter((name) => leads.some(([pin]) => pin === name));
  const height = (names.length + 2) * PIN_PITCH;
  const top = Math.max(GAP, Math.round((bottom - height) / 2 / PIN_PITCH) * PIN_PITCH + 8);
  const yOf = (name: string) => top + (names.indexOf(name) + 2) * PIN_PITCH;
  return drawing(PART_LEFT + 460, Math.max(bottom, top + height + GAP) + 20, [
    box([GAP, top], UNO_RIGHT - GAP, height, '#00798c', 10),
    label([75, top + 26], 'Uno', { size: 18, fill: '#fff' }),
    ...names.map((name) =>
      label([UNO_RIGHT - 14, yOf(name) + 5], name, { fill: '#fff', anchor: 'end' }),
    ),
    ...arts.flatMap(({ shapes }) => shapes),
    ...leads.flatMap(([pin, way], index) => {
      const [lane, y] = [UNO_RIGHT + GAP + index * LANE, way[0]?.[1] ?? 0];
      return [
        wire([[UNO_RIGHT, yOf(pin)], [lane, yOf(pin)], [lane, y], ...way], wireColour(index)),
        box([PART_LEFT - 48, y - 8], 34, 16, '#fff', 3) +
          label([PART_LEFT - 31, y + 4], pin, { size: 11 }),
      ];
    }),
    label(
      [GAP, Math.max(bottom, top + height + GAP) + 6],
      "GND and 5V are the breadboard's - and + rails. Wires that cross are not joined.",
      { anchor: 'start' },
    ),
  ]);
}
