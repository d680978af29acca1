// Extracts the catalogue's Twemoji into the pack that the games draw from.
import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { PICTURES, type Picture } from '../src/games/pairs/rules/pictures.js';
import {
  BITMAP_SIDE,
  makePack,
  PACK_PATH,
  THUMBNAIL_SIDE,
  type Packed,
} from '../src/terminal/pictures/pack.js';
import { looksPale } from './pale.js';
import { twemojiShapes, twemojiSvg } from './twemoji.js';

const require = createRequire(import.meta.url);

const INPUTS = [
  import.meta.url,
  './twemoji.ts',
  './pale.ts',
  '../package.json',
  '../src/games/pairs/rules/catalogue.ts',
  '../src/terminal/pictures/pack.ts',
].map((path) => new URL(path, import.meta.url));

function isUpToDate(): boolean {
  if (!existsSync(PACK_PATH)) return false;
  const builtAt = statSync(PACK_PATH).mtimeMs;
  return INPUTS.every((input) => statSync(input).mtimeMs < builtAt);
}

function packed({ emoji }: Picture): [string, Packed] {
  const at = (side: number) => new Resvg(twemojiSvg(emoji, side)).render().pixels;
  const rgba = at(BITMAP_SIDE);
  const pale = looksPale({ side: BITMAP_SIDE, rgba });
  return [emoji, { rgba, thumbnail: at(THUMBNAIL_SIDE), svg: twemojiShapes(emoji), pale }];
}

if (!isUpToDate()) {
  await initWasm(readFileSync(require.resolve('@resvg/resvg-wasm/index_bg.wasm')));
  const pack = makePack(new Map(PICTURES.map(packed)));
  mkdirSync(dirname(PACK_PATH), { recursive: true });
  // A build that is cut short must not leave half a pack that looks up to date.
  const draft = `${PACK_PATH}.${process.pid}`;
  writeFileSync(draft, pack);
  renameSync(draft, PACK_PATH);
}
