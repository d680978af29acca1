import { makeFrame } from '../../hardware/lcd/frame.js';
import { UP_DOWN_GLYPH } from '../../hardware/lcd/glyphs.js';
import { BANNERS, roundScreen, spread, VERDICTS, type ConsoleScreen } from '../sequence/screens.js';
import type { Menu } from './menu-state.js';
import type { ArrowsView, ResultView } from './rules/rules.js';
import { STORY_LEVELS } from './rules/settings.js';

const SETTINGS = {
  symbols: {
    letter: 'M',
    hint: 'M: SYMBOLS USED',
    words: 'M is how many different symbols there are.',
  },
  length: { letter: 'N', hint: 'N: HOW LONG', words: 'N is how long the sequence is.' },
  answerMs: {
    letter: 'T',
    hint: 'T: TIME TO PRESS',
    words: 'T is the time that you have for each press.',
  },
  showMs: { letter: 'D', hint: 'D: TIME SHOWN', words: 'D is how long each symbol shows.' },
} as const;
const GO_ROW = '<BACK  SELECT:GO';

function settingScreen({ setting, practice }: Menu): ConsoleScreen {
  const { letter, hint, words } = SETTINGS[setting];
  const isTime = setting === 'answerMs' || setting === 'showMs';
  const value = isTime ? `${(practice[setting] / 1000).toFixed(1)}s` : practice[setting];
  const frame = makeFrame(spread(`<   ${UP_DOWN_GLYPH}${letter} = ${value}`, '>'), 'SELECT: START');
  return { frame, hint, repeats: true, words: `${words} ↑↓ change it, ←→ another.` };
}

export function menuScreen(menu: Menu): ConsoleScreen {
  const screen = (top: string, bottom: string, words: string, hint?: string) => ({
    frame: makeFrame(top, bottom),
    words,
    hint,
    banner: 'ARROWS',
  });
  switch (menu.screen) {
    case 'home':
      return screen(
        '<STORY PRACTICE>',
        '    ^EEPROM',
        '← the story, for points · → practise · ↓ more games · ↑ reset the ranking',
        'v MORE GAMES',
      );
    case 'story':
      return screen(
        '<RANKING  LEVEL>',
        '     ^MENU',
        '→ choose a level and play · ← the best three scores · ↑ back',
      );
    case 'ranking': {
      const entry = menu.ranking[menu.place];
      const name = `${UP_DOWN_GLYPH}${menu.place + 1}. ${entry?.initials ?? ''}`;
      return screen(
        spread(name, entry?.score ?? ''),
        '<BACK',
        "The story's best three scores. ↑↓ show the others.",
      );
    }
    case 'level': {
      const { symbols, length } = STORY_LEVELS[menu.level].first;
      const top = spread(UP_DOWN_GLYPH + menu.level.toUpperCase(), `M${symbols} N${length} `);
      const words = `It starts with ${symbols} symbols (M), ${length} in a row (N). ↑↓ another level, Enter plays.`;
      return screen(top, GO_ROW, words, 'M SYMBOLS N LONG');
    }
    case 'games': {
      const mode = menu.modes[menu.place];
      const name = mode?.name.toUpperCase().replace('-', ' ');
      return {
        ...screen(`${UP_DOWN_GLYPH}${name}`, GO_ROW, `${mode?.about} Enter plays.`),
        banner: mode?.game.toUpperCase(),
      };
    }
    case 'practice':
      return screen(
        'SELECT: START',
        '<MENU  SETTINGS>',
        'Practice has no points. Enter starts, and → makes it easier or harder.',
      );
    case 'settings':
      return settingScreen(menu);
    case 'eeprom':
      return screen(
        'RESET RANKING?',
        '<NO   SELECT:YES',
        "Enter wipes the story's three best scores. ← leaves them.",
      );
  }
}

function resultWords({ verdict, score, left, right }: ResultView): string {
  if (verdict !== 'correct') {
    const what = verdict === 'wrong' ? 'Not quite.' : 'The time ran out.';
    return `${what} ${right ? '→ tries again.' : 'The story is over.'}`;
  }
  if (left === 'save')
    return `Right! ← saves your ${score} points. → goes on, and a mistake loses them.`;
  return right ? 'Right! → goes on to a longer one.' : 'You have won the whole story!';
}

function resultScreen(view: ResultView): ConsoleScreen {
  const { verdict, score, left, right } = view;
  const correct = verdict === 'correct';
  const ending = correct ? 'YOU WIN' : '';
  const frame = makeFrame(
    spread(VERDICTS[verdict], score ?? ''),
    spread(`<${left.toUpperCase()}`, right ? `${right.toUpperCase()}>` : ending),
    correct ? 'green' : 'red',
  );
  const hint = left === 'save' ? 'NEXT RISKS SCORE' : undefined;
  return { frame, verdict, hint, words: resultWords(view), banner: BANNERS[verdict] };
}

export function gameScreen(view: ArrowsView): ConsoleScreen {
  switch (view.screen) {
    case 'show':
    case 'answer':
      return roundScreen(view);
    case 'result':
      return resultScreen(view);
    case 'initials': {
      const { letters, cursor } = view;
      const name = letters.slice(0, cursor) + UP_DOWN_GLYPH + letters.slice(cursor);
      const words = 'Your initials: ↑↓ change a letter, ←→ choose another, Enter saves.';
      return {
        frame: makeFrame(`NAME ${name}`, 'SELECT: SAVE'),
        words,
        banner: letters,
        repeats: true,
      };
    }
    case 'over':
      return {
        frame: makeFrame(spread('GAME OVER', view.score), view.savedAs ?? ''),
        words: 'The game is over.',
      };
  }
}
