import type { Button } from '../../hardware/buttons.js';
import { COLUMNS, makeFrame, type Frame } from '../../hardware/lcd/frame.js';
import { SYMBOL_GLYPHS, UP_DOWN_GLYPH } from '../../hardware/lcd/glyphs.js';
import type { Menu } from './menu.js';
import type { ArrowsView, ResultView } from './rules/rules.js';
import { STORY_LEVELS } from './rules/settings.js';

/** Each symbol has a place of its own, which helps the eye. */
const SYMBOL_COLUMNS: Record<Button, number> = { left: 0, up: 5, select: 7, down: 10, right: 15 };
const SETTING_LETTERS = { symbols: 'M', length: 'N', answerMs: 'T', showMs: 'D' } as const;
const VERDICTS = { correct: 'CORRECT', wrong: 'WRONG', 'too-slow': 'TOO SLOW' } as const;

export const WATCH_PROMPT = 'WATCH';
export const ANSWER_PROMPT = 'ENTER ANSWER';

function spread(left: string, right: string | number): string {
  return left + String(right).padStart(COLUMNS - left.length);
}

function settingText({ setting, practice }: Menu): string {
  const isTime = setting === 'answerMs' || setting === 'showMs';
  const value = isTime ? `${(practice[setting] / 1000).toFixed(1)}s` : practice[setting];
  return `${UP_DOWN_GLYPH}${SETTING_LETTERS[setting]} = ${value}`;
}

export function menuFrame(menu: Menu): Frame {
  switch (menu.screen) {
    case 'home':
      return makeFrame('<STORY PRACTICE>', '    ^EEPROM');
    case 'story':
      return makeFrame('<RANKING  LEVEL>', '     ^MENU');
    case 'ranking': {
      const entry = menu.ranking[menu.place];
      const name = `${UP_DOWN_GLYPH}${menu.place + 1}. ${entry?.initials ?? ''}`;
      return makeFrame(spread(name, entry?.score ?? ''), '<BACK');
    }
    case 'level': {
      const { symbols, length } = STORY_LEVELS[menu.level].first;
      const name = UP_DOWN_GLYPH + menu.level.toUpperCase();
      return makeFrame(spread(name, `M${symbols} N${length} `), '<BACK  SELECT:GO');
    }
    case 'practice':
      return makeFrame('SELECT: START', '<MENU  SETTINGS>');
    case 'settings':
      return makeFrame(spread(`<   ${settingText(menu)}`, '>'), 'SELECT: START');
    case 'eeprom':
      return makeFrame('RESET RANKING?', '<NO   SELECT:YES');
  }
}

function resultFrame({ verdict, score, left, right }: ResultView): Frame {
  const correct = verdict === 'correct';
  const ending = correct ? 'YOU WIN' : '';
  return makeFrame(
    spread(VERDICTS[verdict], score ?? ''),
    spread(`<${left.toUpperCase()}`, right ? `${right.toUpperCase()}>` : ending),
    correct ? 'green' : 'red',
  );
}

export function gameFrame(view: ArrowsView): Frame {
  switch (view.screen) {
    case 'show': {
      const { symbol, position, length } = view;
      const bottom = symbol ? ' '.repeat(SYMBOL_COLUMNS[symbol]) + SYMBOL_GLYPHS[symbol] : '';
      const frame = makeFrame(spread(WATCH_PROMPT, `${position}/${length}`), bottom);
      return symbol ? { ...frame, symbol } : frame;
    }
    case 'answer': {
      const echoes = view.pressed.slice(-COLUMNS).map((button) => SYMBOL_GLYPHS[button]);
      return makeFrame(spread(ANSWER_PROMPT, view.remaining), echoes.join(''));
    }
    case 'result':
      return resultFrame(view);
    case 'initials': {
      const { letters, cursor } = view;
      const name = letters.slice(0, cursor) + UP_DOWN_GLYPH + letters.slice(cursor);
      return makeFrame(`NAME ${name}`, 'SELECT: SAVE');
    }
    case 'over':
      return makeFrame(spread('GAME OVER', view.score), view.savedAs ?? '');
  }
}
