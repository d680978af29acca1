import { isMap } from 'yaml';
import { RIG_OPTIONS } from '../../circuit/rig/choose-rig.js';
import { LCD_PINS } from '../../circuit/rig/fittings/lcd-pins.js';
import { RIG_NAMES } from '../../circuit/rig/rig.js';
import {
  layChoices,
  LCD_KEYS,
  lcdChoices,
  readGlyph,
  readLcdSize,
  type Circuit,
} from '../circuit.js';
import type { Source } from './source.js';

type Choices = Partial<Record<string, unknown>>;

/** What `rig:` and `lcd:` say. */
export interface WrittenWiring extends Omit<Circuit, 'rig'> {
  readonly choices: Choices;
}

/** A rig's option, checked on its own line. */
function readOption(source: Source, key: string, node: unknown): unknown {
  const plain = source.plain(node);
  const lowered = Object.entries(plain).map(([name, text]) => [name.toLowerCase(), text] as const);
  const value = isMap(source.resolve(node)) ? Object.fromEntries(lowered) : plain;
  source.checked(node, () => RIG_OPTIONS.find((option) => option.key === key)?.read(value));
  return value;
}

function readRig(source: Source, node: unknown): Choices {
  const map = source.resolve(node);
  if (!isMap(map)) return { rig: source.word(node, 'rig', RIG_NAMES) };
  const fields = source.fields(map, 'rig option', ['name', ...RIG_OPTIONS.map(({ key }) => key)]);
  if (fields.has('name') && fields.has('rig')) source.fail(map, 'The rig is named twice.');
  return Object.fromEntries(
    [...fields].map(([key, value]) =>
      key === 'name' || key === 'rig'
        ? ['rig', source.word(value, 'rig', RIG_NAMES)]
        : [key, readOption(source, key, value)],
    ),
  );
}

function readGlyphs(source: Source, node: unknown): [string, number[]][] {
  const map = source.map(node, 'Expected names here, each with its eight rows of dots.');
  return source
    .entries(map)
    .map(({ key, value }) =>
      source.checked(key, () => readGlyph(source.text(key, 'a name'), source.plain(value ?? key))),
    );
}

export function readWiring(source: Source, rigNode: unknown, lcdNode: unknown): WrittenWiring {
  const rig = rigNode === undefined ? {} : readRig(source, rigNode);
  const example =
    'Expected a map here, such as {pins: [7, 8, 9, 10, 11, 12]} or {address: 0x3f, size: 20x4}.';
  const lcd =
    lcdNode === undefined
      ? new Map<string, unknown>()
      : source.fields(source.map(lcdNode, example), 'LCD option', LCD_KEYS);
  const option = (key: 'pins' | 'address' | 'backpack', rigKey: string = key) =>
    lcd.has(key) ? readOption(source, rigKey, lcd.get(key)) : undefined;
  const place = {
    pins: option('pins', LCD_PINS.key),
    address: option('address'),
    backpack: option('backpack'),
  };
  const size = lcd.has('size') ? source.text(lcd.get('size'), 'a size') : undefined;
  return {
    choices: layChoices(
      rig,
      source.checked(lcdNode, () => lcdChoices(place)),
    ),
    size: source.checked(lcd.get('size'), () => readLcdSize(size)),
    glyphs: new Map(lcd.has('glyphs') ? readGlyphs(source, lcd.get('glyphs')) : []),
  };
}
