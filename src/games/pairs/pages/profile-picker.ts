import type { Profile } from '../../../records/profiles.js';
import { capitalised } from '../../../records/wording.js';
import { figure } from '../../../terminal/column.js';
import type { Rect } from '../../../terminal/grid.js';
import { centred, type Canvas } from '../../../terminal/widgets/canvas.js';
import { CONTROL_ROWS, drawControls, type Control } from '../../../terminal/widgets/controls.js';
import { List } from '../../../terminal/widgets/list.js';
import {
  backShortcut,
  shortcut,
  type Page,
  type Shortcut,
} from '../../../terminal/widgets/page.js';
import { paletteOf, type Palette } from '../../../terminal/widgets/palette.js';
import { drawSheet } from '../../../terminal/widgets/sheet.js';

export interface PickerActions {
  /** Undefined stands for a guest. */
  readonly choose: (profile: Profile | undefined) => void;
  readonly create: () => void;
  readonly back: () => void;
  readonly guestsAllowed: boolean;
}

/** Asks who plays. The page takes the colour of the selected profile. */
export class ProfilePicker implements Page {
  private readonly list: List<Profile>;
  private readonly others: (Control & { readonly keys: string[]; readonly hint: string })[];

  constructor(
    profiles: readonly Profile[],
    current: Profile | undefined,
    private readonly actions: PickerActions,
  ) {
    this.list = new List<Profile>(
      [
        { title: 'Name', text: ({ name }) => name },
        figure('Age', ({ age }) => age),
        { title: 'Colour', text: ({ colour }) => capitalised(colour) },
      ],
      profiles,
      { meaning: 'Choose', run: actions.choose },
    );
    this.list.selected = Math.max(
      0,
      profiles.findIndex(({ id }) => id === current?.id),
    );
    this.others = [
      { keys: ['n', '+', '='], hint: 'N +', label: 'New profile', run: actions.create },
    ];
    if (actions.guestsAllowed) {
      this.others.push({
        keys: ['g', '0'],
        hint: 'G 0',
        label: 'Guest',
        run: () => actions.choose(undefined),
      });
    }
  }

  get palette(): Palette {
    return paletteOf(this.list.rows[this.list.selected]);
  }

  shortcuts(): Shortcut[] {
    return [
      ...this.list.shortcuts(),
      ...this.others.map(({ keys, hint, label, run }) => shortcut(keys, [hint, label], run)),
      backShortcut(this.actions.back),
    ];
  }

  draw(canvas: Canvas, area: Rect): void {
    const around = CONTROL_ROWS + 5;
    const rows = Math.min(this.list.rows.length, area.height - around - 2);
    const inside = drawSheet(
      canvas,
      centred(area, { width: 54, height: rows + around }),
      'Who is playing?',
    );
    this.list.draw(canvas, { ...inside, y: inside.y + 1, height: rows + 1 });
    drawControls(canvas, { ...inside, y: inside.y + rows + 3 }, this.others, -1);
  }
}
