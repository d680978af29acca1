export const SOLID_BLOCK = 0xff;

/** Where ROM A00, the usual one, differs from ASCII, and its signs that have a plain look-alike. */
const SIGNS: Partial<Record<number, string>> = {
  0x5c: '¥', 0x7e: '→', 0x7f: '←', 0xa0: ' ', 0xa5: '·', 0xdf: '°', 0xe0: 'α', 0xe1: 'ä',
  0xe2: 'β', 0xe3: 'ε', 0xe4: 'µ', 0xe5: 'σ', 0xe6: 'ρ', 0xe8: '√', 0xec: '¢', 0xee: 'ñ',
  0xef: 'ö', 0xf2: 'θ', 0xf3: '∞', 0xf4: 'Ω', 0xf5: 'ü', 0xf6: 'Σ', 0xf7: 'π', 0xfd: '÷',
  0xfe: ' ', [SOLID_BLOCK]: '█',
}; // prettier-ignore

/** These stand in the order of Unicode's half-width forms. */
const KATAKANA = { first: 0xa1, last: 0xde, unicode: 0xff61 };

/** The character that ROM A00 shows for a code, if there is one like it. */
export function romCharacter(code: number): string | undefined {
  if (SIGNS[code]) return SIGNS[code];
  if (code >= 0x20 && code < 0x80) return String.fromCharCode(code);
  const isKatakana = code >= KATAKANA.first && code <= KATAKANA.last;
  return isKatakana ? String.fromCharCode(KATAKANA.unicode + code - KATAKANA.first) : undefined;
}
