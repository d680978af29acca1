import { GLYPHS } from './glyphs.js';

export const DOTS_ACROSS = 5;

/** Seven rows of five dots, each row a base-32 digit. It has what the game's screens use. */
const LETTERS: Record<string, string> = {
  A: 'ehhvhhh', B: 'uhhuhhu', C: 'ehggghe', D: 'uhhhhhu', E: 'vgguggv', F: 'vgguggg',
  G: 'ehgnhhf', H: 'hhhvhhh', I: 'e44444e', J: '72222ic', K: 'hikokih', L: 'ggggggv',
  M: 'hrllhhh', N: 'hhpljhh', O: 'ehhhhhe', P: 'uhhuggg', Q: 'ehhhlid', R: 'uhhukih',
  S: 'fgge11u', T: 'v444444', U: 'hhhhhhe', V: 'hhhhha4', W: 'hhhllla', X: 'hha4ahh',
  Y: 'hhha444', Z: 'v1248gv', s: '00fge1u', 0: 'ehjlphe', 1: '4c4444e', 2: 'eh1248v',
  3: 'u11e11u', 4: '26aiv22', 5: 'vgu11he', 6: '68guhhe', 7: 'v124888', 8: 'ehhehhe',
  9: 'ehhf12c', ' ': '0000000', '<': '248g842', '>': '8421248', '^': '4ah0000',
  ':': '0cc0cc0', '.': '00000cc', '/': '01248g0', '-': '000v000', '=': '00v0v00',
  '?': 'eh12404',
}; // prettier-ignore

const CHEQUER = 'lalalal';

/** The rows of a character as the LCD would light them, the leftmost dot in bit 4. */
export function dotsOf(character: string): readonly number[] {
  const glyph = GLYPHS.find((candidate) => candidate.character === character);
  return glyph?.dots ?? Array.from(LETTERS[character] ?? CHEQUER, (row) => parseInt(row, 32));
}
