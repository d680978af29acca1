// Writes the pictures' names in each language but English, from CLDR by way of emojibase.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { namesPath } from '../src/games/pairs/names.js';
import { parseNamed, PICTURES } from '../src/games/pairs/rules/pictures.js';
import { LANGUAGE_CODES, setLanguage, t } from '../src/language/language.js';

const require = createRequire(import.meta.url);

/** A picture, and the emoji whose name it takes: a child says "dog", and not "dog face". */
const NAMESAKES = new Map(
  parseNamed(`🐶 🐕, 🐱 🐈, 🐭 🐁, 🐰 🐇, 🐯 🐅, 🐮 🐄, 🐷 🐖, 🐵 🐒, 🐴 🐎, 🐲 🐉, 🐣 🐤, 🐳 🐋,
    🌞 ☀, 🌛 🌙, ⛅ ☁, ☔ ☂, ⛄ ☃, 🛫 ✈, 🚍 🚌, 🚘 🚗, 🚖 🚕, 🚔 🚓`),
);

const folder = dirname(namesPath('en'));
mkdirSync(folder, { recursive: true });
for (const code of LANGUAGE_CODES.filter((each) => each !== 'en')) {
  await setLanguage(code);
  const all = require(`emojibase-data/${code}/compact.json`) as Record<string, string>[];
  const cldr = new Map(all.map(({ unicode, label }) => [unicode?.replace('\ufe0f', ''), label]));
  const childNames = new Map(parseNamed(t.childNames));
  const names = PICTURES.map(({ emoji }) => {
    const name = childNames.get(emoji) ?? cldr.get(NAMESAKES.get(emoji) ?? emoji);
    if (!name) throw new Error(`${emoji} has no name in "${code}".`);
    return [emoji, name];
  });
  writeFileSync(namesPath(code), JSON.stringify(Object.fromEntries(names)));
}

// The names come from the one, and the command's bundle holds plural rules from the other.
const licences = ['emojibase-data', 'make-plural'].map(
  (name) => `${name}\n\n${readFileSync(join('node_modules', name, 'LICENSE'), 'utf8')}`,
);
writeFileSync(join(folder, 'LICENSES.txt'), licences.join('\n\n'));
