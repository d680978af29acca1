import type { PluralCategory } from 'make-plural';

type Forms = Partial<Record<PluralCategory, string>> & { readonly other: string };

/** Makes messages such as "1 pair" and "2 pairs" by a language's CLDR rule. `#` is the number. */
export function plurals(rule: (count: number) => PluralCategory) {
  return (forms: Forms) => (count: number) =>
    (forms[rule(count)] ?? forms.other).replace('#', String(count));
}
