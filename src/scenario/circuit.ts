import { UsageError } from '../errors/failure.js';
import { fieldsOf } from '../errors/fields.js';
import { BUTTONS } from '../hardware/buttons.js';
import { chooseRig } from '../circuit/rig/choose-rig.js';
import { GLYPH_HEIGHT } from '../hardware/lcd/glyphs.js';
import { LCD_SIZE_NAMES, type LcdSizeName } from '../hardware/lcd/screen.js';
import type { FittingKind } from '../circuit/rig/fittings/kind.js';
import { LCD_PINS } from '../circuit/rig/fittings/lcd-pins.js';
import { FITTING_KINDS, type Fitting } from '../circuit/rig/fittings/table.js';
import { ALL_PINS, LED_PIN, USB_PINS } from '../hardware/pins.js';
import type { Rig } from '../circuit/rig/rig.js';
import { quote } from './quote.js';

/** What is wired to the simulated Uno of a program. */
export interface Circuit {
  readonly rig: Rig;
  readonly size: LcdSizeName;
  /** Glyphs that the test knows by their dots. The names are in lower case. */
  readonly glyphs: ReadonlyMap<string, readonly number[]>;
}

type Choices = Partial<Record<string, unknown>>;

export const LCD_KEYS = ['pins', 'address', 'backpack', 'size', 'glyphs'] as const;
const KINDS: readonly FittingKind<Fitting>[] = Object.values(FITTING_KINDS);
const FULL_ROW = 0b11111;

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
  const replaced = KINDS.filter(
    (kind) =>
      (isOtherRig && (kind.place === 'display' || kind.place === 'input')) ||
      rivals.some((rival) => rival !== kind && rival.place === kind.place),
  ).flatMap(({ options }) => options.map(({ key }) => key));
  return Object.fromEntries([
    ...Object.entries(below).filter(([key]) => !replaced.includes(key)),
    ...Object.entries(above).filter(([, value]) => value !== undefined),
  ]);
}

/** The `lcd` option in the terms of a rig. */
export function lcdChoices({ pins, address, backpack }: Choices): Choices {
  if (pins !== undefined && (address ?? backpack) !== undefined)
    throw new UsageError('An LCD is on pins or on a backpack. Give one of the two.');
  return { lcdPins: pins, address, backpack };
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

export function readLcdSize(value: unknown = '16x2'): LcdSizeName {
  const text = typeof value === 'string' ? value.replace(/ *[x×*] */i, 'x').trim() : '';
  const size = LCD_SIZE_NAMES.find((name) => name === text);
  if (size) return size;
  throw new UsageError(`The LCD's size is ${LCD_SIZE_NAMES.join(' or ')}.`);
}

/** As `createChar` takes it. */
export function readGlyph(name: string, rows: unknown): [string, number[]] {
  if (!/^\w+$/.test(name))
    throw new UsageError(`A glyph's name is letters and digits, not ${quote(name)}.`);
  const dots = Array.isArray(rows) ? rows.map(Number) : [];
  const isRow = (row: number) => Number.isInteger(row) && row >= 0 && row <= FULL_ROW;
  if (dots.length === GLYPH_HEIGHT && dots.every(isRow)) return [name.toLowerCase(), dots];
  throw new UsageError(`The glyph ${quote(name)} needs eight rows, each a number from 0 to 31.`);
}

/** From the options of `simulateUno`. */
export function chooseCircuit({ lcd, ...choices }: Choices): Circuit {
  const options = fieldsOf(lcd);
  const stray = Object.keys(options).find((key) => !LCD_KEYS.some((known) => known === key));
  if (stray !== undefined || (lcd !== undefined && typeof lcd !== 'object'))
    throw new UsageError(`lcd is an object with some of: ${LCD_KEYS.join(', ')}.`);
  const glyphs = Object.entries(fieldsOf(options.glyphs));
  return {
    rig: chooseProgramRig(layChoices(choices, lcdChoices(options))),
    size: readLcdSize(options.size),
    glyphs: new Map(glyphs.map(([name, rows]) => readGlyph(name, rows))),
  };
}
