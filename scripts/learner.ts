// A bot with an imperfect memory, whose games of Match give the page of progress something to show.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../src/engine/random.js';
import { columnsAt } from '../src/games/match/rules/levels.js';
import { matchRules } from '../src/games/match/rules/rules.js';
import { gamesFolder, JOURNAL_FORMAT, makeGameId } from '../src/records/files/game-journal.js';
import { jsonLine } from '../src/records/files/json-lines.js';

interface Lesson {
  readonly profileId: string | null;
  readonly level: number;
  /** The chance that a card that it has seen is remembered. */
  readonly memory: number;
  readonly seed: number;
  readonly startedAt: Date;
}

const CLICK_MS = 900;

export function storeBotsMatch(
  home: string,
  { profileId, level, memory, seed, startedAt }: Lesson,
): void {
  const settings = { theme: 'favourites', firstLevel: level, lastLevel: level } as const;
  const [random, side, known] = [new Random(seed), columnsAt(level), new Set<number>()];
  const moves = [];
  let state = matchRules.start(settings, seed);
  while (state.board.pairsLeft > 0) {
    const { pictures, found, picked } = state.board;
    const first = picked.length === 1 ? picked[0] : undefined;
    const open = [...pictures.keys()].filter(
      (place) => pictures[place] && !found[place] && place !== first,
    );
    const hasTwin = (place: number) =>
      (first === undefined ? [...known] : [first]).some(
        (other) => other !== place && pictures[other] === pictures[place],
      );
    const unknown = open.filter((place) => !known.has(place));
    const place =
      open.find((each) => known.has(each) && hasTwin(each)) ??
      random.pick(unknown.length > 0 ? unknown : open);
    if (random.below(100) < 100 * memory) known.add(place);
    const move = { row: Math.floor(place / side), column: place % side };
    const at: number = CLICK_MS * (moves.length + 1);
    moves.push({ at, move });
    state = matchRules.play(state, move, at);
  }
  const id = makeGameId(startedAt.toISOString());
  const header = {
    ...JOURNAL_FORMAT,
    id,
    startedAt,
    game: 'match',
    rulesVersion: 2,
    settings,
    seed,
    profileId,
  };
  mkdirSync(gamesFolder(home), { recursive: true });
  writeFileSync(join(gamesFolder(home), `${id}.jsonl`), [header, ...moves].map(jsonLine).join(''));
}
