import { fieldsOf } from '../../errors/fields.js';
import { BUTTONS, WIRING_ORDER, type PerButton } from '../../hardware/buttons.js';
import type { BackpackName } from '../../hardware/backpacks.js';
import type { Joystick } from './fittings/joystick.js';
import {
  flagOf,
  RigProblem,
  type Chosen,
  type FittingKind,
  type RigOption,
} from './fittings/kind.js';
import { LADDER_NAMES, LADDERS, type LadderName } from '../../hardware/ladders.js';
import { readWord } from './fittings/read-option.js';
import { kindOf, FITTING_KINDS, type Fitting } from './fittings/table.js';
import { addressName, pinName } from '../../hardware/pins.js';
import {
  claimsOf,
  freePins,
  namedRig,
  fittingsOf,
  RIG_NAMES,
  withoutExtra,
  withFitting,
  type Rig,
  type RigName,
} from './rig.js';

/** A rig as `memoruno/testing` takes it. Each is also a flag, and may be written as the flag is. */
export interface RigChoices {
  readonly rig?: RigName;
  readonly address?: number;
  readonly backpack?: BackpackName;
  readonly pins?: PerButton<number>;
  readonly ladder?: LadderName;
  readonly lcdPins?: string | readonly (number | string)[];
  readonly joystick?: string | readonly (number | string)[];
  readonly joystickFlip?: Joystick['flip'];
  readonly leds?: string | readonly (number | string)[];
  readonly buzzer?: number | string;
  readonly piezo?: number | string;
}

const RIG: RigOption<RigName> = {
  key: 'rig',
  argument: 'kind',
  help: `what is wired to the Uno: ${RIG_NAMES.join(', ')}`,
  read: (value) => readWord(value, RIG_NAMES),
};

const KINDS: readonly FittingKind<Fitting>[] = Object.values(FITTING_KINDS);
export const RIG_OPTIONS = [RIG, ...KINDS.flatMap(({ options }) => options)];

function checkPins(rig: Rig): void {
  const claims = claimsOf(rig);
  for (const claim of claims) {
    const { pin, use, unfit, fitPins } = claim;
    const first = claims.find((other) => other.pin === pin);
    if (first === claim && !unfit) continue;
    const free = freePins(rig).filter((each) => fitPins?.includes(each) ?? true);
    const next =
      free.length === 0 && fitPins
        ? `It needs one of ${fitPins.map(pinName).join(' ')}, so move something off one of those.`
        : `These pins are free${fitPins ? ' for it' : ''}: ${free.map(pinName).join(' ') || 'none'}.`;
    const problem =
      first === claim
        ? `${pinName(pin)} will not do for the ${use}: ${unfit}.`
        : `${pinName(pin)} is wanted by both the ${first?.use} and the ${use}.`;
    throw new RigProblem(`${problem} ${next}`);
  }
}

/**
 * The one validation, for flags, rig.json and `memoruno/testing` alike. The choices are laid over
 * the remembered rig, or else a named one. Throws a RigProblem.
 */
export function chooseRig(choices: object, remembered?: Rig): Rig {
  const values = fieldsOf(choices);
  const chosen: Chosen = (option) => {
    try {
      return values[option.key] === undefined ? undefined : option.read(values[option.key]);
    } catch (error) {
      throw error instanceof RigProblem ? new RigProblem(error.problem, option.key) : error;
    }
  };
  const named = namedRig(chosen(RIG) ?? remembered?.name);
  let rig = remembered?.name === named.name ? remembered : named;
  const filledBy = new Map<string, string>();
  for (const kind of KINDS) {
    const key = kind.options.find((option) => values[option.key] !== undefined)?.key;
    if (key === undefined) continue;
    const partIn = (other: Rig) => fittingsOf(other).find((part) => kindOf(part) === kind);
    const part = kind.choose(chosen, partIn(rig) ?? partIn(named));
    if (!part) {
      const owners = RIG_NAMES.filter((name) => partIn(namedRig(name))).join(' or ');
      throw new RigProblem(`That is for --rig ${owners}, not for the ${named.name}.`, key);
    }
    const rival = filledBy.get(kind.place);
    if (part === 'none') {
      if (!rival) rig = withoutExtra(rig, kind.place);
      continue;
    }
    if (rival)
      throw new RigProblem(`That cannot go with ${flagOf(rival)}. Give one of the two.`, key);
    filledBy.set(kind.place, key);
    rig = withFitting(rig, part);
  }
  const { needs = rig.display.type } = kindOf(rig.input);
  if (needs !== rig.display.type) {
    throw new RigProblem(
      `The buttons of the ${rig.name} work only with its own LCD. Choose another --rig.`,
    );
  }
  checkPins(rig);
  return rig;
}

/** The options that would choose a rig again, beside its name. */
export function optionsOf(rig: Rig): Partial<Record<string, unknown>> {
  return Object.fromEntries(
    fittingsOf(rig)
      .flatMap((part) => Object.entries(kindOf(part).toOptions(part)))
      .filter(([, value]) => value !== undefined),
  );
}

/** The flags that turn one rig, or the default, into another. A learned ladder has none. */
export function flagsFor(rig: Rig, remembered?: Rig): string[] {
  const base = chooseRig({ rig: rig.name }, remembered);
  const [wanted, given] = [optionsOf(rig), optionsOf(base)];
  const written = (key: string, value: unknown) => {
    if (typeof value === 'string') return value;
    if (typeof value === 'number') return addressName(value);
    if (key === 'ladder')
      return LADDER_NAMES.find((name) =>
        BUTTONS.every((button) => LADDERS[name][button] === fieldsOf(value)[button]),
      );
    return value
      ? WIRING_ORDER.map((button) => pinName(Number(fieldsOf(value)[button]))).join()
      : undefined;
  };
  const options = Object.keys(wanted).flatMap((key) => {
    const text = written(key, wanted[key]);
    return text && text !== written(key, given[key]) ? [flagOf(key), text] : [];
  });
  const dropped = base.extras.filter(
    (extra) => !rig.extras.some((kept) => kindOf(kept).place === kindOf(extra).place),
  );
  options.push(...dropped.flatMap(({ type }) => [flagOf(type), 'none']));
  return [...(rig.name === namedRig(remembered?.name).name ? [] : ['--rig', rig.name]), ...options];
}
