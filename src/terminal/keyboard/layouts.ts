const LATIN = 'qwertyuiopasdfghjklzxcvbnm';

/** What the same 26 keys type on other layouts. A space is a key that types no one letter. */
const LAYOUTS = {
  russian: 'йцукенгшщзфывапролдячсмить',
  ukrainian: 'йцукенгшщзфівапролдячсмить',
  belarusian: 'йцукенгшў',
  serbian: 'љњ',
  greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
  hebrew: '  קראטוןםפשדגכעיחלךזסבהנמצ',
  arabic: 'ضصثقفغعهخحشسيبلاتنمئءؤر ىة',
  korean: 'ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ',
};

/** The key that typed a character, named as on a Latin keyboard and in lower case. */
export function latinKey(character: string): string {
  const small = character.toLowerCase().normalize();
  const layout = Object.values(LAYOUTS).find((letters) => small !== ' ' && letters.includes(small));
  // An input method for Chinese or Japanese sends full-width letters and spaces.
  return layout ? LATIN.charAt(layout.indexOf(small)) : small.normalize('NFKC');
}
