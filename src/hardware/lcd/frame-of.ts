import { BUTTONS } from '../buttons.js';
import { RHYTHMS } from '../cues.js';
import { LIGHTS, makeFrame, ROWS, type Frame, type Picture } from './frame.js';
import { encodeCell } from './glyphs.js';

const CHOICES = { light: LIGHTS, symbol: BUTTONS, cue: Object.keys(RHYTHMS) };
/** Enough for a row of the longest emoji. */
const MOST_READ = 256;
const UNKNOWN = encodeCell('?');

let letters: Intl.Segmenter | undefined;

const isShown = (character: string) => encodeCell(character) !== UNKNOWN || character === '?';

/** One cell a letter. A letter loses its accent, and what the LCD has not got is a question mark. */
function cellsOf(row: string | number = ''): string {
  const text = String(row).slice(0, MOST_READ);
  if (text.split('').every(isShown)) return text;
  return Array.from((letters ??= new Intl.Segmenter()).segment(text), ({ segment }) => {
    const plain = segment.normalize('NFD').charAt(0).replace(/\s/, ' ');
    return isShown(plain) ? plain : '?';
  }).join('');
}

/** Throws a TypeError that names the slip, as a user's own game may make one. */
export function frameOf(picture: Picture): Frame {
  const given: Exclude<Picture, readonly unknown[]> =
    picture && typeof picture === 'object' && 'rows' in picture ? picture : { rows: picture };
  const { rows } = given;
  if (!(rows instanceof Array) || rows.length > ROWS)
    throw new TypeError("show takes up to two rows, as in show(['READY', '']).");
  for (const key of ['light', 'symbol', 'cue'] as const) {
    const choices: readonly string[] = CHOICES[key];
    if (given[key] !== undefined && !choices.includes(given[key]))
      throw new TypeError(
        `There is no ${key} "${given[key]}". Choose from: ${choices.join(', ')}.`,
      );
  }
  return { ...given, ...makeFrame(cellsOf(rows[0]), cellsOf(rows[1]), given.light) };
}
