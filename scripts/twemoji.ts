import { createRequire } from 'node:module';
import { SVG_SIDE } from '../src/terminal/pictures/pack.js';

interface IconSet {
  readonly icons: Record<string, { readonly body: string }>;
}

const require = createRequire(import.meta.url);

/** An emoji of one code point, as the inside of an SVG. */
export function twemojiShapes(emoji: string): string {
  const names = require('@iconify-json/twemoji/chars.json') as Record<string, string>;
  const { icons } = require('@iconify-json/twemoji/icons.json') as IconSet;
  const icon = icons[names[emoji.codePointAt(0)?.toString(16) ?? ''] ?? ''];
  if (icon === undefined) throw new Error(`Twemoji has no ${emoji}.`);
  return icon.body;
}

export function twemojiSvg(emoji: string, side: number): string {
  const frame = `width="${side}" height="${side}" viewBox="0 0 ${SVG_SIDE} ${SVG_SIDE}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${twemojiShapes(emoji)}</svg>`;
}
