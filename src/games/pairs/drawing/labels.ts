import { PICTURES, type Picture } from '../rules/pictures.js';

const WORDS = PICTURES.flatMap(({ name }) => name.split(' '));
const labelsByWidth = new Map<number, Map<Picture, string>>();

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
function makeLabels(width: number): Map<Picture, string> {
  const labels = new Map<Picture, string>();
  const taken = new Set<string>();
  for (const picture of PICTURES.toSorted((a, b) => a.name.length - b.name.length)) {
    for (const label of abbreviations(picture.name, width)) {
      if (taken.has(label.toLowerCase())) continue;
      taken.add(label.toLowerCase());
      labels.set(picture, label);
      break;
    }
  }
  return labels;
}

/** The picture's name, cut to a width in a way that no other picture shares. */
export function labelOf(picture: Picture, width: number): string {
  const labels = labelsByWidth.get(width) ?? makeLabels(width);
  labelsByWidth.set(width, labels);
  return labels.get(picture) ?? picture.name;
}
