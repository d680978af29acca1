import { pictureOf, type Profile } from '../../../records/profiles.js';
import type { Rect } from '../../../terminal/grid.js';
import { shortened } from '../../../terminal/text.js';
import { stacked, type Canvas } from '../../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, drawControls, type Control } from '../../../terminal/widgets/controls.js';
import {
  backShortcut,
  CONFIRM_KEYS,
  directionOf,
  shortcut,
  type Page,
  type Shortcut,
} from '../../../terminal/widgets/page.js';
import { paletteOf, type Palette } from '../../../terminal/widgets/palette.js';
import { titleScale } from '../../../terminal/widgets/sprites.js';
import { NAME_ROWS, PortraitRow } from './portrait-row.js';

const MOVE_KEYS = ['right', 'left', 'down', 'up', 'tab', 'backtab', 'wheeldown', 'wheelup'];
/** So many fit side by side on large cards. */
const FEW = 4;

/** An answer that is no profile. */
export interface OtherAnswer extends Control {
  readonly keys: readonly string[];
  readonly hint: string;
}

export interface PickerOptions {
  readonly question: string;
  readonly profiles: readonly Profile[];
  readonly current: Profile | undefined;
  readonly choose: (profile: Profile) => void;
  /** What choosing this profile would mean, in a few words. */
  readonly about?: (profile: Profile) => string;
  readonly others?: readonly OtherAnswer[];
  readonly back: () => void;
}

/** Asks for a profile, by its picture. The page takes the colour of the selected one. */
export class ProfilePicker implements Page {
  private readonly row;

  constructor(private readonly options: PickerOptions) {
    const shown = options.profiles.map((profile) => ({ ...profile, picture: pictureOf(profile) }));
    this.row = new PortraitRow(() => shown, options.choose);
    if (options.current) this.row.select(options.current);
  }

  get palette(): Palette {
    return paletteOf(this.row.selected);
  }

  shortcuts(): Shortcut[] {
    const { choose, others = [], back } = this.options;
    const { selected } = this.row;
    return [
      shortcut(MOVE_KEYS, ['←→', 'Move'], (key) => this.row.step(directionOf(key))),
      shortcut(CONFIRM_KEYS, ['Enter', 'Choose'], () => selected && choose(selected)),
      ...others.map(({ keys, hint, label, run }) => shortcut(keys, [hint, label], run)),
      backShortcut(back),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const { question, profiles, about, others = [], back } = this.options;
    const { grid, palette } = canvas;
    const cardRows = (profiles.length <= FEW ? 8 : 6) + 3 * (titleScale(area) - 1);
    const [heading, row, words, controls] = stacked(area, [
      1,
      cardRows + NAME_ROWS,
      1,
      CONTROL_ROWS,
    ]);
    grid.centre(heading.y, question, { fg: palette.text, bold: true });
    this.row.draw(canvas, row);
    const { selected } = this.row;
    const facts = selected ? [`${selected.name}, ${selected.age}`, about?.(selected)] : [];
    grid.centre(words.y, shortened(facts.filter(Boolean).join(' · '), area.width - 2), {
      fg: palette.text,
    });
    drawControls(canvas, controls, [...others, { label: 'Back', run: back }], -1);
  }
}
