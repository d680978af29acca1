import { cycled } from '../../../engine/cycled.js';
import type { Rect } from '../../../terminal/grid.js';
import { shortened } from '../../../terminal/text.js';
import { centred, type Canvas } from '../../../terminal/widgets/canvas.js';
import { INK, SAND } from '../../../terminal/widgets/palette.js';
import { cardsOf, drawShowcase } from '../../pairs/drawing/showcase.js';
import type { DuelChoices } from '../choices.js';
import type { Entrant } from '../seating.js';
import { seatStyle } from './colours.js';

/** Below a card: its ring, the name, and the seat. */
export const NAME_ROWS = 3;
/** Room at each end of the row for the control that shows more. */
const END_WIDTH = 4;
const ORDINALS = ['1st', '2nd', '3rd', '4th'];

/** The pictures of all who can play. A chosen one stands on its colour. */
export class PlayerRow {
  private cursor = 0;
  private firstShown = 0;

  constructor(
    private readonly choices: DuelChoices,
    private readonly choose: (entrant: Entrant) => void,
  ) {}

  get selected(): Entrant | undefined {
    return this.choices.entrants[this.cursor];
  }

  select({ id }: Entrant): void {
    this.cursor = this.choices.entrants.findIndex((entrant) => entrant.id === id);
  }

  step(by: number): void {
    this.cursor = cycled(this.cursor, by, this.choices.entrants.length);
  }

  /** Scrolls no further than it must to keep the cursor in view. */
  draw(canvas: Canvas, area: Rect, focused: boolean): void {
    const { entrants } = this.choices;
    const width = 2 * (area.height - NAME_ROWS) + 2;
    const count = Math.min(entrants.length, Math.floor((area.width - 2 * END_WIDTH) / width));
    const lastFirst = entrants.length - count;
    this.cursor = Math.min(this.cursor, entrants.length - 1);
    this.firstShown = Math.max(
      this.cursor - count + 1,
      Math.min(this.firstShown, this.cursor, lastFirst),
    );
    const { x } = centred(area, { width: count * width - 1, height: 0 });
    entrants.slice(this.firstShown, this.firstShown + count).forEach((entrant, index) => {
      const selected = focused && this.firstShown + index === this.cursor;
      const tile = { ...area, x: x + index * width, width: width - 1 };
      this.drawEntrant(canvas, tile, entrant, selected);
    });
    const drawEnd = (left: number, mark: string, to: number) => {
      const rect = { ...area, x: left, width: END_WIDTH - 1 };
      const button = centred({ ...rect, height: area.height - NAME_ROWS }, { ...rect, height: 3 });
      const style = canvas.standout({ fg: INK, bg: SAND, bold: true });
      canvas.grid.fill(button, style);
      canvas.grid.centre(button.y + 1, mark, style, button);
      canvas.onClick(rect, () => (this.cursor = this.firstShown = to));
    };
    if (this.firstShown > 0) drawEnd(x - END_WIDTH, '←', Math.max(0, this.firstShown - count));
    if (this.firstShown < lastFirst) {
      drawEnd(x + count * width, '→', Math.min(lastFirst, this.firstShown + count));
    }
  }

  private drawEntrant(canvas: Canvas, tile: Rect, entrant: Entrant, selected: boolean): void {
    const { grid, palette } = canvas;
    const seat = this.choices.chosen.findIndex(({ id }) => id === entrant.id);
    const player = this.choices.players[seat];
    const style = player ? seatStyle(canvas, player.colour) : { fg: palette.text };
    const bottom = tile.y + tile.height - 1;
    if (player) grid.fill(canvas.coloured ? tile : { ...tile, y: bottom - 1, height: 2 }, style);
    const card = { ...tile, height: tile.height - NAME_ROWS };
    drawShowcase(canvas, card, cardsOf(entrant.picture), { cursor: selected ? 0 : null });
    grid.centre(bottom - 1, shortened((player ?? entrant).name, tile.width), style, tile);
    if (player) grid.centre(bottom, `plays ${ORDINALS[seat]}`, style, tile);
    canvas.onChoose(tile, () => this.choose(entrant));
  }
}
