import { advance, type TimedMove } from '../../src/engine/replay.js';
import type { Rules } from '../../src/engine/rules.js';
import type { CardView } from '../../src/games/pairs/rules/card-grid.js';
import type { Picture } from '../../src/games/pairs/rules/pictures.js';

/** A game in progress that keeps its moves, as the runtime would. */
export class Table<Settings, State, Move, View> {
  readonly moves: TimedMove<Move>[] = [];
  state: State;
  now = 0;

  constructor(
    readonly rules: Rules<Settings, State, Move, View>,
    readonly settings: Settings,
    readonly seed: number,
  ) {
    this.state = rules.start(settings, seed);
  }

  get view(): View {
    return this.rules.view(this.state, this.now);
  }

  get outcome() {
    return this.rules.outcome(this.state);
  }

  /** Through JSON, as a stored game would be. */
  get record() {
    const moves = JSON.parse(JSON.stringify(this.moves)) as TimedMove<Move>[];
    return { rulesVersion: this.rules.version, settings: this.settings, seed: this.seed, moves };
  }

  wait(ms: number): void {
    this.now += ms;
    this.state = advance(this.rules, this.state, this.now);
  }

  play(...moves: Move[]): void {
    for (const move of moves) {
      const next = this.rules.play(this.state, move, this.now);
      if (next !== this.state) this.moves.push({ at: this.now, move });
      this.state = next;
    }
  }
}

/** The places of each pair, found by looking under the cards. */
export function pairPlaces(pictures: readonly (Picture | null)[]): [number, number][] {
  return pictures.flatMap((picture, place): [number, number][] => {
    const twin = pictures.lastIndexOf(picture);
    return picture !== null && twin > place ? [[place, twin]] : [];
  });
}

/** Clears a board from its views alone, and never forgets a card. */
export function playWithPerfectMemory(
  cards: readonly CardView[],
  pick: (place: number) => readonly CardView[],
): void {
  const unseen = cards.flatMap((card, place) => (card.face === 'down' ? [place] : []));
  const seen = new Map<Picture, number>();
  const turnUp = (place: number): Picture => {
    const card = pick(place)[place];
    if (card === undefined || !('picture' in card)) throw new Error(`Card ${place} stayed down.`);
    return card.picture;
  };
  for (let first = unseen.pop(); first !== undefined; first = unseen.pop()) {
    const firstPicture = turnUp(first);
    const second = seen.get(firstPicture) ?? (unseen.pop() as number);
    const secondPicture = turnUp(second);
    if (secondPicture === firstPicture) continue;
    seen.set(firstPicture, first);
    const twin = seen.get(secondPicture);
    if (twin === undefined) seen.set(secondPicture, second);
    else [twin, second].forEach(turnUp);
  }
}
