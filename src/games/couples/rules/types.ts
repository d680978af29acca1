import type { BoardView, CardGrid } from '../../pairs/rules/card-grid.js';
import type { Picture } from '../../pairs/rules/pictures.js';
import type { AnyTheme } from '../../pairs/rules/themes.js';
import type { CouplesSettings } from './levels.js';

/** Cards are numbered from 0. The screen chooses the grid, so a record does not depend on it. */
export interface CouplesMove {
  readonly card: number;
}

export type Phase =
  | { readonly name: 'memorise'; readonly until: number }
  | { readonly name: 'play'; readonly until: number; readonly turnBackAt: number | null }
  | { readonly name: 'cleared'; readonly until: number; readonly timeLeftMs: number }
  | { readonly name: 'over' };

export interface CouplesState {
  readonly settings: CouplesSettings<AnyTheme>;
  /** The pictures of this game, of which no two look alike. */
  readonly deck: readonly Picture[];
  readonly random: number;
  readonly waiting: readonly Picture[];
  readonly level: number;
  readonly score: number;
  readonly board: CardGrid;
  readonly phase: Phase;
}

export interface CouplesView extends BoardView {
  readonly phase: Phase['name'];
  readonly theme: string;
  readonly level: number;
  readonly score: number;
  readonly pairsLeft: number;
  /** Of the memorise time while memorising, and of the play time after that. */
  readonly timeLeftMs: number;
  readonly timeTotalMs: number;
  readonly penaltyMs: number;
  readonly pairPoints: number;
  /** The points for time left, already in the score. It is 0 until the level is cleared. */
  readonly bonus: number;
}
