import type { ExpanderLines } from '../lcd/lines.js';
import { I2C_CLAIMS, RigProblem, type PartKind, type RigOption } from './kind.js';
import { readWord } from './read-option.js';

export interface BackpackMap extends ExpanderLines {
  readonly backlight: number;
  readonly litWhen: 0 | 1;
}

export const BACKPACK_NAMES = ['common', 'mjkdz', 'electrofun', 'lcm1602'] as const;
export type BackpackName = (typeof BACKPACK_NAMES)[number];

export const BACKPACKS: Record<BackpackName, BackpackMap> = {
  common: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, litWhen: 1 },
  mjkdz: { rs: 6, rw: 5, e: 4, data: [0, 1, 2, 3], backlight: 7, litWhen: 0 },
  electrofun: { rs: 4, rw: 5, e: 6, data: [0, 1, 2, 3], backlight: 7, litWhen: 0 },
  lcm1602: { rs: 0, rw: 1, e: 2, data: [4, 5, 6, 7], backlight: 3, litWhen: 0 },
};

/** PCF8574 and PCF8574A. The usual ones come first, and last the two where OLEDs also sit. */
export const BACKPACK_ADDRESSES = [
  0x27, 0x3f, 0x20, 0x38, 0x21, 0x22, 0x23, 0x24, 0x25, 0x26, 0x39, 0x3a, 0x3b, 0x3e, 0x3c, 0x3d,
] as const;

/** An LCD behind a PCF8574. What is left out is found by probing. */
export interface Backpack {
  readonly type: 'backpack';
  readonly address?: number;
  readonly backpack?: BackpackName;
}

export function readAddress(value: unknown): number {
  const known = (number: unknown) => BACKPACK_ADDRESSES.find((address) => address === number);
  // Scanners print hex, with or without the 0x. Only 38 and 39 are valid in decimal too.
  const asHex = typeof value === 'string' ? known(Number(`0x${value}`)) : undefined;
  const asWritten = known(typeof value === 'string' ? Number(value) : value);
  if (asHex && asWritten)
    throw new RigProblem('That could be hex or decimal: write 0x before a hex address.');
  const address = asHex ?? asWritten;
  if (address) return address;
  throw new RigProblem('A backpack is at 0x20 to 0x27, or 0x38 to 0x3F.');
}

const ADDRESS: RigOption<number> = {
  key: 'address',
  argument: 'hex',
  help: "the backpack's I2C address, if it should not be searched for",
  read: readAddress,
};
const MAP: RigOption<BackpackName> = {
  key: 'backpack',
  argument: 'map',
  help: `the backpack's pin map: ${BACKPACK_NAMES.join(', ')}`,
  read: (value) => readWord(value, BACKPACK_NAMES),
};

export const backpackKind: PartKind<Backpack> = {
  place: 'display',
  options: [ADDRESS, MAP],
  choose: (chosen, known) =>
    known && {
      ...known,
      address: chosen(ADDRESS) ?? known.address,
      backpack: chosen(MAP) ?? known.backpack,
    },
  toOptions: ({ address, backpack }) => ({ address, backpack }),
  claims: () =>
    I2C_CLAIMS.map((claim) => ({ ...claim, wire: claim.use.replace("LCD's", 'Backpack') })),
  supply: () => [
    {
      title: "The backpack's power",
      wires: [
        ['Backpack GND', '- rail'],
        ['Backpack VCC', '+ rail'],
      ],
    },
  ],
};
