import { stepped } from '../../../engine/cycled.js';
import { Random } from '../../../engine/random.js';
import { capitalised } from '../../../records/wording.js';
import type { Rect } from '../../../terminal/grid.js';
import { fitting, widthOf } from '../../../terminal/text.js';
import { centred, type Canvas } from '../../../terminal/widgets/canvas.js';
import { directionOf, shortcut, type Shortcut } from '../../../terminal/widgets/page.js';
import { INK, PAPER } from '../../../terminal/widgets/palette.js';
import { cardsOf } from '../drawing/showcase.js';
import type { CardView } from '../rules/card-grid.js';
import { dealFairly } from '../rules/deal.js';
import { deckOf, themeName, type AnyTheme, type BuiltInTheme } from '../rules/themes.js';

const SAMPLES: Record<BuiltInTheme, string> = {
  favourites: '🐶🍓🚒🐸',
  animals: '🦁🐼🐸🦊',
  nature: '🐞🌻🐠🍄',
  food: '🍉🍓🍕🍩',
  travel: '🚒🚀🚜⛵',
  play: '⚽🎨🧸🎈',
  things: '💡💎🔔👑',
  faces: '😎🤖👻🤠',
};
const SAMPLE_COUNT = 4;
/** Room at each end of the row for the mark that there are more. */
const END_WIDTH = 3;

/** A row of themes, for a title page. */
export class ThemeChooser<Choice extends AnyTheme = AnyTheme> {
  private firstShown = 0;

  constructor(
    private readonly themes: readonly Choice[],
    private readonly choice: { theme: Choice },
  ) {}

  get chosen(): Choice {
    return this.choice.theme;
  }

  /** A few cards of the chosen theme. */
  get samples(): CardView[] {
    const theme: AnyTheme = this.chosen;
    if (typeof theme === 'string') return cardsOf(SAMPLES[theme]);
    const deck = deckOf(theme);
    const pictures = dealFairly(deck, Math.min(SAMPLE_COUNT, deck.length), new Random(0));
    return pictures.map((picture) => ({ face: 'up', picture }));
  }

  shortcuts(): Shortcut[] {
    return [shortcut(['right', 'left'], ['←→', 'Theme'], (key) => this.step(directionOf(key)))];
  }

  /** Scrolls no further than it must to keep the chosen one in view. */
  draw(canvas: Canvas, row: Rect): void {
    const { grid, palette } = canvas;
    const chosen = this.themes.indexOf(this.chosen);
    const labels = this.themes.map((theme, index) => {
      const name = capitalised(themeName(theme));
      return index === chosen ? `► ${name} ◄` : ` ${name} `;
    });
    const from = (first: number) => fitting(labels.slice(first), row.width - 2 * END_WIDTH);
    this.firstShown = Math.min(this.firstShown, chosen);
    while (this.firstShown < chosen && this.firstShown + from(this.firstShown).length <= chosen) {
      this.firstShown++;
    }
    const shown = from(this.firstShown);
    const marked = canvas.standout({ fg: INK, bg: PAPER, bold: true });
    let { x } = centred(row, { width: widthOf(shown.join('')), height: 1 });
    if (shown.length < labels.length) {
      this.drawEnd(canvas, { ...row, width: END_WIDTH }, -1);
      this.drawEnd(canvas, { ...row, x: row.x + row.width - END_WIDTH, width: END_WIDTH }, 1);
    }
    shown.forEach((label, offset) => {
      const index = this.firstShown + offset;
      const end = grid.text(x, row.y, label, index === chosen ? marked : { fg: palette.text });
      canvas.onChoose({ ...row, x, width: end - x }, () => this.step(index - chosen));
      x = end;
    });
  }

  private drawEnd(canvas: Canvas, rect: Rect, direction: number): void {
    const style = { fg: canvas.palette.text, bold: true };
    canvas.grid.centre(rect.y, direction < 0 ? '←' : '→', style, rect);
    canvas.onClick(rect, () => this.step(direction));
  }

  private step(by: number): void {
    this.choice.theme = stepped(this.themes, this.chosen, by);
  }
}
