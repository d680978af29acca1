import { en, type Messages } from './en.js';

/** A language is its file, and its line here. The code is CLDR's, which names the pictures. */
const LANGUAGES = {
  en: () => Promise.resolve(en),
  es: async () => (await import('./es.js')).es,
  fr: async () => (await import('./fr.js')).fr,
  de: async () => (await import('./de.js')).de,
  pt: async () => (await import('./pt.js')).pt,
} satisfies Record<string, () => Promise<Messages>>;

export type Language = keyof typeof LANGUAGES;
export const LANGUAGE_CODES = Object.keys(LANGUAGES) as readonly Language[];

/** Only the full-screen pages change it, so what a command prints for a script stays English. */
export let language: Language = 'en';
/** The messages of that language. Read them when a page is made or drawn, never at import. */
export let t: Messages = en;

export async function setLanguage(code: Language): Promise<void> {
  t = await LANGUAGES[code]();
  language = code;
}

/** Of a code or a locale, such as `es`, `pt-BR` or `de_DE.UTF-8`. */
export function languageOf(locale: string): Language | undefined {
  const [code] = locale
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  return LANGUAGE_CODES.find((each) => each === code);
}

/** As gettext has it: the list in LANGUAGE comes first, unless the locale is C. */
export function localeLanguage(
  { LANGUAGE = '', LC_ALL, LC_MESSAGES, LANG } = process.env,
): Language {
  // Windows sets none of the variables.
  const locale = LC_ALL || LC_MESSAGES || LANG || (process.platform === 'win32' && systemLocale());
  if (!locale || /^(C|POSIX)\b/.test(locale)) return 'en';
  return [...LANGUAGE.split(':'), locale].map(languageOf).find(Boolean) ?? 'en';
}

function systemLocale(): string {
  return new Intl.PluralRules().resolvedOptions().locale;
}

/** A word that comes from data, such as a game's title or a theme's name. Unknown, it stays. */
export function term(word: string): string {
  return Object.hasOwn(t.terms, word) ? t.terms[word as keyof Messages['terms']] : word;
}

/** With the language's decimal mark. */
export function numberText(value: number | string): string {
  return String(value).replace('.', t.decimalMark);
}
