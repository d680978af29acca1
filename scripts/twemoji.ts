import { createRequire } from 'node:module';

interface IconSet {
  readonly width: number;
  readonly height: number;
  readonly icons: Record<string, { readonly body: string }>;
}

const require = createRequire(import.meta.url);

/** An emoji of one code point, as an SVG of so many pixels square. */
export function twemojiSvg(emoji: string, side: number): string {
  const names = require('@iconify-json/twemoji/chars.json') as Record<string, string>;
  const { width, height, icons } = require('@iconify-json/twemoji/icons.json') as IconSet;
  const icon = icons[names[emoji.codePointAt(0)?.toString(16) ?? ''] ?? ''];
  if (icon === undefined) throw new Error(`Twemoji has no ${emoji}.`);
  const frame = `width="${side}" height="${side}" viewBox="0 0 ${width} ${height}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${icon.body}</svg>`;
}
