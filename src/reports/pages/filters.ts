import { cycled } from '../../engine/cycled.js';
import {
  filterGames,
  type GameArchive,
  type GameFilter,
  type PastGame,
} from '../../records/history.js';
import type { Profile } from '../../records/profiles.js';
import type { Rect } from '../../terminal/grid.js';
import { shortened } from '../../terminal/text.js';
import { centred, type Canvas } from '../../terminal/widgets/canvas.js';
import { directionOf, shortcut, type Shortcut } from '../../terminal/widgets/page.js';
import { INK, SAND } from '../../terminal/widgets/palette.js';
import { drawSheet } from '../../terminal/widgets/sheet.js';

const LARGEST_SHEET = { width: 110, height: 34 };
const NAME_WIDTH = 26;

/** The sheet of paper that a report is written on. Returns the room inside it. */
export function drawReportSheet(canvas: Canvas, area: Rect, heading: string): Rect {
  const width = Math.min(LARGEST_SHEET.width, area.width - 2);
  const height = Math.min(LARGEST_SHEET.height, area.height - 2);
  const inside = drawSheet(canvas, centred(area, { width, height }), heading);
  return { ...inside, y: inside.y + 1, height: inside.height - 1 };
}

function after<Value>(
  values: readonly Value[],
  value: Value | undefined,
  step: number,
): Value | undefined {
  const all = [undefined, ...values];
  return all[cycled(all.indexOf(value), step, all.length)];
}

/** Narrows a report to one profile and one game. */
export class Filters {
  /** A new object after each change. */
  filter: GameFilter;

  readonly allGames: readonly PastGame[];

  constructor(
    private readonly archive: GameArchive,
    readonly profiles: readonly Profile[],
    game: string,
  ) {
    this.allGames = archive.list();
    this.filter = { game: archive.games.find(({ name }) => name === game) };
  }

  get games(): PastGame[] {
    return filterGames(this.allGames, this.filter);
  }

  shortcuts(): Shortcut[] {
    return [
      shortcut(['p', 'tab', 'backtab'], ['P Tab', 'Profile'], (key) =>
        this.stepProfile(directionOf(key)),
      ),
      shortcut(['g', 'right', 'left'], ['G ←→', 'Game'], (key) => this.stepGame(directionOf(key))),
    ];
  }

  /** In the top row of the area. Returns the room below. */
  draw(canvas: Canvas, area: Rect): Rect {
    const { grid } = canvas;
    const { profile, game } = this.filter;
    const chooser = (left: number, label: string, value: string, step: (by: number) => void) => {
      const x = grid.text(left, area.y, `${label} `, { fg: INK });
      const end = grid.text(x, area.y, ` ◄ ${value} ► `, { fg: INK, bg: SAND, bold: true });
      canvas.onClick({ x, y: area.y, width: end - x, height: 1 }, (at) =>
        step(at < x + 3 ? -1 : 1),
      );
      return end + 4;
    };
    const name = shortened(profile?.name ?? 'Everyone', NAME_WIDTH);
    const next = chooser(area.x + 2, 'Game', game?.title ?? 'All', (by) => this.stepGame(by));
    chooser(next, 'Profile', name, (by) => this.stepProfile(by));
    return { ...area, y: area.y + 2, height: area.height - 2 };
  }

  private stepProfile(by: number): void {
    this.filter = { ...this.filter, profile: after(this.profiles, this.filter.profile, by) };
  }

  private stepGame(by: number): void {
    this.filter = { ...this.filter, game: after(this.archive.games, this.filter.game, by) };
  }
}
