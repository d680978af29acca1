import { format } from 'prettier';
import type { Fitting } from '../../src/circuit/rig/fittings/table.js';
import { planRig } from '../../src/circuit/rig/plan-rig.js';
import { namedRig, fittingsOf, RIG_NAMES } from '../../src/circuit/rig/rig.js';
import { stagesOf, wiringOf } from '../../src/circuit/rig/wiring.js';
import { backpackSvg, keypadShieldSvg, rgbShieldSvg } from './connections.js';
import { partsSvg } from './parts.js';

/** Each rig and extra that has wires, with the pins that wiring.md gives as its example. */
const WIRED: Record<string, readonly Fitting[]> = {
  ...Object.fromEntries(
    RIG_NAMES.map((name) => [name, fittingsOf(namedRig(name))] as const).filter(
      ([name]) => wiringOf(namedRig(name)).length > 0,
    ),
  ),
  joystick: [planRig('elegoo', { joystick: true }).input],
  leds: planRig('elegoo', { leds: 4 }).extras,
  buzzer: planRig('elegoo', { leds: 4, sounder: 'buzzer' }).extras.slice(1),
  piezo: planRig('breadboard', { sounder: 'piezo' }).extras,
};

/** Every picture of wiring.md, by its path. */
export const WIRING_PICTURES: Record<string, string> = {
  ...Object.fromEntries(
    Object.entries(WIRED).map(([name, parts]) => [`docs/wiring/${name}.svg`, partsSvg(parts)]),
  ),
  'docs/wiring/backpack-common.svg': backpackSvg('common'),
  'docs/wiring/backpack-mjkdz.svg': backpackSvg('mjkdz'),
  'docs/wiring/keypad-shield.svg': keypadShieldSvg(),
  'docs/wiring/rgb-shield.svg': rgbShieldSvg(),
};

function tableOf(parts: readonly Fitting[]): string {
  const rows = parts
    .flatMap(stagesOf)
    .flatMap(({ wires }) => wires.map(([from, to]) => `| ${from} | ${to} |`));
  return ['| From | To |', '|-|-|', ...rows].join('\n');
}

/** The page, with the table after each `<!-- wires: NAME -->` written afresh. */
export function withWiringTables(page: string): Promise<string> {
  const filled = page.replace(
    /<!-- wires: ([\w-]+) -->\n(\n(\|.*\n)+)?/g,
    (_, name: string) => `<!-- wires: ${name} -->\n\n${tableOf(WIRED[name] ?? [])}\n`,
  );
  return format(filled, { parser: 'markdown', printWidth: 100 });
}
