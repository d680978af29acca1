import { UsageError } from '../engine/failure.js';
import {
  BUTTON_PINS,
  LADDERS,
  type BackpackName,
  type LadderName,
  type PerButton,
} from './pin-map.js';

export const RIG_KINDS = ['breadboard', 'keypad-shield', 'rgb-shield'] as const;
export type RigKind = (typeof RIG_KINDS)[number];

export interface BreadboardRig {
  readonly kind: 'breadboard';
  readonly pins: PerButton<number>;
  /** Left out, these two are found by probing. */
  readonly address?: number;
  readonly backpack?: BackpackName;
}

export interface KeypadShieldRig {
  readonly kind: 'keypad-shield';
  readonly ladder: PerButton<number>;
}

/** What is wired to the Uno. */
export type Rig = BreadboardRig | KeypadShieldRig | { readonly kind: 'rgb-shield' };

export const DEFAULT_RIGS = {
  breadboard: { kind: 'breadboard', pins: BUTTON_PINS },
  'keypad-shield': { kind: 'keypad-shield', ladder: LADDERS['v1.0'] },
  'rgb-shield': { kind: 'rgb-shield' },
} as const satisfies Record<RigKind, Rig>;

export interface RigChoices {
  readonly rig?: RigKind;
  readonly address?: number;
  readonly backpack?: BackpackName;
  readonly pins?: PerButton<number>;
  readonly ladder?: LadderName;
}

const CHOICE_OWNERS = {
  address: 'breadboard',
  backpack: 'breadboard',
  pins: 'breadboard',
  ladder: 'keypad-shield',
} as const;

/** The user's choices, laid over the rig that doctor remembered or else the default. */
export function chooseRig(choices: RigChoices, remembered?: Rig): Rig {
  const kind = choices.rig ?? remembered?.kind ?? 'breadboard';
  let rig: Rig = remembered?.kind === kind ? remembered : DEFAULT_RIGS[kind];
  for (const name of Object.keys(CHOICE_OWNERS) as (keyof typeof CHOICE_OWNERS)[]) {
    if (choices[name] === undefined) continue;
    if (CHOICE_OWNERS[name] !== kind) {
      throw new UsageError(`--${name} is for --rig ${CHOICE_OWNERS[name]}, not for the ${kind}.`);
    }
    rig = {
      ...rig,
      [name]: choices.ladder && name === 'ladder' ? LADDERS[choices.ladder] : choices[name],
    };
  }
  return rig;
}
