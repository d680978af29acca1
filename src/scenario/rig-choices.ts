import { chooseRig, RIG_OPTIONS } from '../circuit/rig/choose-rig.js';
import type { FittingKind } from '../circuit/rig/fittings/kind.js';
import { LCD_PINS } from '../circuit/rig/fittings/lcd-pins.js';
import { FITTING_KINDS, type Fitting } from '../circuit/rig/fittings/table.js';
import { RIG_NAMES, type Rig } from '../circuit/rig/rig.js';
import { fieldsOf } from '../errors/fields.js';
import { BUTTONS } from '../hardware/buttons.js';
import { ALL_PINS, LED_PIN, USB_PINS } from '../hardware/pins.js';
import type { Written } from './written/written.js';

/** A rig's options, by their keys. */
export type Choices = Partial<Record<string, unknown>>;

export const RIG_KEYS: string[] = RIG_OPTIONS.map(({ key }) => key);
const KINDS: readonly FittingKind<Fitting>[] = Object.values(FITTING_KINDS);

/** One option, checked where it is written. */
export function readChoice(key: string, written: Written): unknown {
  if (key === 'rig') return written.word('rig', RIG_NAMES);
  const plain = written.plain();
  const lowered = Object.entries(fieldsOf(plain)).map(([name, each]) => [name.toLowerCase(), each]);
  const value: unknown = written.entries() ? Object.fromEntries(lowered) : plain;
  written.checked(() => RIG_OPTIONS.find((option) => option.key === key)?.read(value));
  return value;
}

export function readChoices(fields: ReadonlyMap<string, Written>): Choices {
  const given = [...fields].filter(([key]) => RIG_KEYS.includes(key));
  return Object.fromEntries(given.map(([key, value]) => [key, readChoice(key, value)]));
}

/** A scenario's `rig`: a name, or a map of options. */
export function readRig(written: Written): Choices {
  if (!written.entries()) return { rig: readChoice('rig', written) };
  const fields = written.fields('rig option', ['name', ...RIG_KEYS], '');
  const name = fields.get('name');
  if (name && fields.has('rig')) written.fail('The rig is named twice.');
  return readChoices(name ? fields.set('rig', name) : fields);
}

function kindsChosenBy(choices: Choices): FittingKind<Fitting>[] {
  return KINDS.filter(({ options }) => options.some(({ key }) => choices[key] !== undefined));
}

/**
 * Lays later choices over earlier ones. A part takes the place of the earlier part there, and
 * another named rig that of the display and the input. Lights and sounder stay.
 */
export function layChoices(earlier: object, later: object): Choices {
  const [below, above] = [fieldsOf(earlier), fieldsOf(later)];
  const nameOf = ({ rig }: Choices) => chooseRig({ rig }).name;
  const isOtherRig = above.rig !== undefined && nameOf(above) !== nameOf(below);
  const rivals = kindsChosenBy(above);
  const replaced: string[] = KINDS.filter(
    (kind) =>
      (isOtherRig && (kind.place === 'display' || kind.place === 'input')) ||
      rivals.some((rival) => rival !== kind && rival.place === kind.place),
  ).flatMap(({ options }) => options.map(({ key }) => key));
  return Object.fromEntries([
    ...Object.entries(below).filter(([key]) => !replaced.includes(key)),
    ...Object.entries(above).filter(([, value]) => value !== undefined),
  ]);
}

/** A program may have its LCD anywhere, so buttons that nobody placed make way for it. */
export function chooseProgramRig(choices: Choices): Rig {
  const { input } = chooseRig({ rig: choices.rig });
  const isPlaced = kindsChosenBy(choices).some(({ place }) => place === 'input');
  if (choices.lcdPins === undefined || isPlaced || input.type !== 'button-pins')
    return chooseRig(choices);
  const taken = LCD_PINS.read(choices.lcdPins);
  if (!Object.values(input.pins).some((pin) => taken.includes(pin))) return chooseRig(choices);
  const free = ALL_PINS.filter((pin) => ![...USB_PINS, LED_PIN, ...taken].includes(pin));
  return chooseRig({ ...choices, pins: free.slice(0, BUTTONS.length) });
}
