import { stepped } from '../../engine/cycled.js';
import type { Profile, ProfileBook } from '../../records/profiles.js';
import type { Rect } from '../../terminal/grid.js';
import { centred, rowOf, type Canvas } from '../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, ControlRow } from '../../terminal/widgets/controls.js';
import { directionOf, shortcut, type Page, type Shortcut } from '../../terminal/widgets/page.js';
import { paletteOf, PALETTES, type Palette } from '../../terminal/widgets/palette.js';
import { steppersWidth, drawSteppers } from '../../terminal/widgets/stepper.js';
import type { Choices } from '../pairs/choices.js';
import type { CardApp } from '../pairs/pages/card-app.js';
import type { ThemeChooser } from '../pairs/pages/theme-chooser.js';
import { drawTitlePage } from '../pairs/pages/title-page.js';

import { playedLevels, type Levels, type MatchChoice } from './choices.js';
import { MATCH_LEVELS, matchLimit } from './rules/levels.js';

export type MatchThemes = ThemeChooser;

interface MatchChoices extends CardApp {
  readonly themes: MatchThemes;
  readonly choices: Choices<MatchChoice>;
  differsFor(profiles: readonly Profile[]): boolean;
}

/** What Left and Right change, in the order in which Down visits them. */
const PARTS = ['theme', 'first', 'last'] as const;
const LABELS = { first: 'From level', last: 'Up to level' };

const CAVEAT = 'What you do not change here, each child gets as they had it last time.';

export class MatchHome implements Page {
  private readonly play: ControlRow;
  private focus: (typeof PARTS)[number] = 'theme';

  /** Read again only after another page may have changed them. */
  private profiles: readonly Profile[] | undefined;

  constructor(
    private readonly app: MatchChoices,
    private readonly book: ProfileBook,
  ) {
    this.play = new ControlRow([{ label: 'Play', run: () => app.newGame() }]);
  }

  get palette(): Palette {
    return this.app.profile ? paletteOf(this.app.profile) : PALETTES.blue;
  }

  shortcuts(): Shortcut[] {
    const { focus } = this;
    return [
      ...(focus === 'theme'
        ? this.app.themes.shortcuts()
        : [
            shortcut(['right', 'left'], ['←→', LABELS[focus]], (key) =>
              this.step(focus, directionOf(key)),
            ),
          ]),
      shortcut(['down', 'up', 'tab', 'backtab'], ['↑↓', 'Theme or levels'], (key) => {
        this.focus = stepped(PARTS, focus, directionOf(key));
      }),
      ...this.play.shortcuts(),
      shortcut(['q', 'escape'], ['Q', 'Exit'], () => this.app.exit()),
    ];
  }

  onCovered(): void {
    this.profiles = undefined;
  }

  draw(canvas: Canvas, area: Rect): void {
    this.profiles ??= this.book.list();
    const { themes } = this.app;
    const below = drawTitlePage(canvas, area, {
      title: 'MATCH',
      words: 'Match the Picture: turn two cards, and find the ones that are alike!',
      themes,
      limit: matchLimit(themes.chosen) ?? (this.app.differsFor(this.profiles) ? CAVEAT : undefined),
      rowsBelow: 1 + CONTROL_ROWS,
    });
    const levels = playedLevels(this.app.choices.values);
    const steppers = (['first', 'last'] as const).map((end) => ({
      label: LABELS[end],
      value: String(levels[end]),
      step: (by: number) => this.step(end, by),
      focused: this.focus === end,
    }));
    const row = centred(rowOf(below, 0), { width: steppersWidth(steppers), height: 1 });
    drawSteppers(canvas, row, steppers, canvas.palette.text);
    this.play.draw(canvas, { ...below, y: below.y + 1 });
  }

  /** One end pushes the other along, so the levels are never out of order. */
  private step(end: keyof Levels, by: number): void {
    const { choices } = this.app;
    const { theme, levels } = choices.values;
    const most = playedLevels({ theme, levels: { first: 1, last: MATCH_LEVELS } }).last;
    const shown = playedLevels(choices.values);
    const level = Math.max(1, Math.min(most, shown[end] + by));
    this.focus = end;
    choices.choose({
      levels:
        end === 'first'
          ? { first: level, last: Math.max(level, levels.last) }
          : { first: Math.min(level, shown.first), last: level },
    });
  }
}
