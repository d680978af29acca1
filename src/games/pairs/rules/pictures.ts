import { CATALOGUE } from './catalogue.js';

export type Theme = keyof typeof CATALOGUE;

/** There is one object for each picture, so `===` tells whether two cards are alike. */
export interface Picture {
  readonly emoji: string;
  readonly name: string;
  readonly theme: Theme;
}

export const THEMES = Object.keys(CATALOGUE) as readonly Theme[];

export const PICTURES: readonly Picture[] = THEMES.flatMap((theme) =>
  CATALOGUE[theme].split(',').map((entry) => {
    const text = entry.trim();
    const gap = text.indexOf(' ');
    return { emoji: text.slice(0, gap), name: text.slice(gap + 1), theme };
  }),
);

const BY_EMOJI = new Map(PICTURES.map((picture) => [picture.emoji, picture]));

export function isTheme(name: string): name is Theme {
  return Object.hasOwn(CATALOGUE, name);
}

/** The pictures that a run of emoji stands for. */
export function picturesOf(emojis: string): Picture[] {
  return Array.from(emojis, (emoji) => {
    const picture = BY_EMOJI.get(emoji);
    if (picture === undefined) throw new RangeError(`${emoji} is not in the catalogue.`);
    return picture;
  });
}
