import { fitting, graphemes } from '../../../terminal/text.js';
import { CHILD_NAMES } from '../rules/child-names.js';
import { PICTURES, type Picture } from '../rules/pictures.js';

const NAMES = [...new Set([...PICTURES.map(({ name }) => name), ...CHILD_NAMES.values()])];
const WORDS = NAMES.flatMap((name) => name.split(' '));
const labelsByWidth = new Map<number, Map<string, string>>();

function* abbreviations(name: string, width: number): Generator<string> {
  if (name.length <= width) yield name;
  const words = name.split(' ').reverse();
  const own = words.filter((word) => WORDS.indexOf(word) === WORDS.lastIndexOf(word));
  yield* own.filter((word) => word.length > 3 && word.length <= width);
  yield name.slice(0, width).trim();
  yield name.replaceAll(' ', '').slice(0, width);
  yield name.replace(/(?<=.)[aeiou ]/g, '').slice(0, width);
  for (let number = 2; ; number++) yield name.slice(0, width - String(number).length) + number;
}

/** Short names choose first, so that "dog" is not taken by "dog face". */
function makeLabels(width: number): Map<string, string> {
  const labels = new Map<string, string>();
  const taken = new Set<string>();
  for (const name of NAMES.toSorted((a, b) => a.length - b.length)) {
    for (const label of abbreviations(name, width)) {
      if (taken.has(label.toLowerCase())) continue;
      taken.add(label.toLowerCase());
      labels.set(name, label);
      break;
    }
  }
  return labels;
}

/** The picture's name, cut to a width in a way that no other picture of its board shares. */
export function labelOf({ name, photo }: Picture, width: number): string {
  if (photo) {
    // A name that is only a number would be a second one beside the card's own.
    const label = `${photo.number} ${name.replace(/^photo \d+$/, 'photo')}`;
    return fitting(graphemes(label), width).join('').trim();
  }
  if (name.length <= width) return name;
  const labels = labelsByWidth.get(width) ?? makeLabels(width);
  labelsByWidth.set(width, labels);
  return labels.get(name) ?? name;
}
