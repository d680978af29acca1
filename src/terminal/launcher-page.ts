import { cycled } from '../engine/cycled.js';
import type { GameName } from '../app/history.js';
import { drawShowcase } from './cards/showcase.js';
import type { Rect } from './grid.js';
import { grown, stacked, type Canvas } from './widgets/canvas.js';
import { CONFIRM_KEYS, directionOf, shortcut, type Page, type Shortcut } from './widgets/page.js';
import { drawTitle, TITLE_ROWS, titleScale } from './widgets/sprites.js';

const GAMES = [
  {
    game: 'match',
    emoji: '🐸',
    name: 'Match the Picture',
    about: 'Seven levels of pairs for children. Take all the time you like.',
  },
  {
    game: 'couples',
    emoji: '🦊',
    name: 'Couples',
    about: 'Remember the cards, then find the pairs against the clock.',
  },
  {
    game: 'arrows',
    emoji: '🎮',
    name: 'Arrows',
    about: 'Repeat the sequence, on an Arduino Uno or a simulated one.',
  },
] as const;

/** Chooses one of the three games. */
export class LauncherPage implements Page {
  private selected = 0;

  constructor(
    private readonly start: (game: GameName) => void,
    private readonly quit: () => void,
  ) {}

  shortcuts(): Shortcut[] {
    return [
      shortcut(['right', 'left', 'down', 'up', 'tab', 'backtab'], ['←→', 'Choose'], (key) => {
        this.selected = cycled(this.selected, directionOf(key), GAMES.length);
      }),
      shortcut(CONFIRM_KEYS, ['Enter', 'or click: play'], () => this.pick(this.selected)),
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => this.quit()),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { grid, palette } = canvas;
    const scale = titleScale(area);
    const [title, row, about] = stacked(area, [TITLE_ROWS * scale, 11 * scale + 1, 1]);
    drawTitle(canvas, title, 'MEMORUNO', scale);
    const emojis = GAMES.map(({ emoji }) => emoji).join('');
    const pick = (index: number) => this.pick(index);
    const room = { ...row, height: row.height - 1 };
    const { cards } = drawShowcase(canvas, room, emojis, { cursor: this.selected, pick });
    cards.forEach((card, index) => {
      const label = { ...grown(card, 1), y: row.y + room.height, height: 1 };
      const fg = index === this.selected ? palette.cursor : palette.text;
      grid.centre(label.y, GAMES[index]?.name ?? '', { fg, bold: true }, label);
      canvas.onClick(label, () => pick(index));
    });
    grid.centre(about.y, GAMES[this.selected]?.about ?? '', { fg: palette.text });
  }

  private pick(index: number): void {
    const chosen = GAMES[index];
    this.selected = index;
    if (chosen) this.start(chosen.game);
  }
}
