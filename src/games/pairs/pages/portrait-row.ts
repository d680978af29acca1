import { cycled } from '../../../engine/cycled.js';
import type { Rect, Style } from '../../../terminal/grid.js';
import { shortened } from '../../../terminal/text.js';
import { centred, type Canvas } from '../../../terminal/widgets/canvas.js';
import { INK, SAND } from '../../../terminal/widgets/palette.js';
import { cardsOf, drawShowcase } from '../drawing/showcase.js';

/** Below a card: its ring, the name, and a badge's words. */
export const NAME_ROWS = 3;
/** Room at each end of the row for the control that shows more. */
const END_WIDTH = 4;

interface Portrait {
  readonly id: string;
  readonly name: string;
  readonly picture: string;
}

/** Marks a player out: the card stands on its colour, with its words below the name. */
export interface Badge {
  readonly name: string;
  readonly words: string;
  readonly style: Style;
}

/** Players to choose from, each a picture above a name. */
export class PortraitRow<Player extends Portrait> {
  private cursor = 0;
  private firstShown = 0;

  constructor(
    private readonly players: () => readonly Player[],
    private readonly choose: (player: Player) => void,
    private readonly badgeOf?: (canvas: Canvas, player: Player) => Badge | undefined,
  ) {}

  get selected(): Player | undefined {
    return this.players()[this.cursor];
  }

  select({ id }: Pick<Portrait, 'id'>): void {
    this.cursor = Math.max(
      0,
      this.players().findIndex((player) => player.id === id),
    );
  }

  step(by: number): void {
    this.cursor = cycled(this.cursor, by, this.players().length);
  }

  /** Scrolls no further than it must to keep the cursor in view. */
  draw(canvas: Canvas, area: Rect, focused = true): void {
    const players = this.players();
    const width = 2 * (area.height - NAME_ROWS) + 2;
    const count = Math.min(players.length, Math.floor((area.width - 2 * END_WIDTH) / width));
    const lastFirst = players.length - count;
    this.cursor = Math.min(this.cursor, players.length - 1);
    this.firstShown = Math.max(
      this.cursor - count + 1,
      Math.min(this.firstShown, this.cursor, lastFirst),
    );
    const { x } = centred(area, { width: count * width - 1, height: 0 });
    players.slice(this.firstShown, this.firstShown + count).forEach((player, index) => {
      const selected = focused && this.firstShown + index === this.cursor;
      const tile = { ...area, x: x + index * width, width: width - 1 };
      this.drawPlayer(canvas, tile, player, selected);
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

  private drawPlayer(canvas: Canvas, tile: Rect, player: Player, selected: boolean): void {
    const { grid, palette } = canvas;
    const badge = this.badgeOf?.(canvas, player);
    const style = badge?.style ?? { fg: palette.text, bold: selected };
    const bottom = tile.y + tile.height - 1;
    if (badge) grid.fill(canvas.coloured ? tile : { ...tile, y: bottom - 1, height: 2 }, style);
    const card = { ...tile, height: tile.height - NAME_ROWS };
    drawShowcase(canvas, card, cardsOf(player.picture), { cursor: selected ? 0 : null });
    grid.centre(bottom - 1, shortened((badge ?? player).name, tile.width), style, tile);
    if (badge) grid.centre(bottom, badge.words, style, tile);
    canvas.onChoose(tile, () => this.choose(player));
  }
}
