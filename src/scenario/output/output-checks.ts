import { lasts, type Check } from '../checks/check.js';
import { quote } from '../quote.js';
import { CONTEXT, saidIn, type ProgramOutput } from './program-output.js';
import type { Match, Sought } from './sought.js';

/** A match may begin in text that has been searched already. */
const OVERLAP = 4096;
/** A line may be written in pieces, and the next may go on with its number. */
const REST_OF_LINE_MS = 50;

/** Looks through the output from where the steps have got to. Each look reads only what is new. */
export class Search {
  match?: Match;
  /** The first later line that says otherwise. */
  denial?: string;
  private searchedTo = -1;
  private keptTo?: number;

  constructor(
    readonly output: ProgramOutput,
    readonly sought: Sought,
  ) {}

  /** More may come that makes it part of something longer. */
  get isOpenEnded(): boolean {
    const { match, output } = this;
    if (!match || output.said.end - match.end > 1) return false;
    return /\d\.?$/.test(output.said.since(match.end - 1));
  }

  get hasLostText(): boolean {
    return this.output.said.start > this.output.position;
  }

  find(): boolean {
    const { said, position } = this.output;
    const isSure = this.match !== undefined && this.match.end < this.searchedTo - 1;
    if (isSure || this.searchedTo === said.end) return this.match !== undefined;
    const from = Math.max(position, this.searchedTo - OVERLAP);
    const text = said.since(from - CONTEXT);
    const offset = said.end - text.length;
    const found = this.sought.find(text, Math.max(0, from - offset));
    this.match = found && { start: offset + found.start, end: offset + found.end };
    this.searchedTo = said.end;
    return found !== undefined;
  }

  /** No whole line after the match's own says otherwise. */
  stillStands(): boolean {
    const { said } = this.output;
    const lines = said.since(this.keptTo ?? (this.match?.end ?? 1) - 1).split('\n');
    const unfinished = lines.pop() ?? '';
    if (lines.length === 0) return this.denial === undefined;
    const later = lines.slice(this.keptTo === undefined ? 1 : 0);
    this.denial ??= later.find((line) => this.sought.isDeniedBy(line));
    this.keptTo = said.end - unfinished.length;
    return this.denial === undefined;
  }
}

const LOST = 'More than 100 million characters came before this step, and the oldest were dropped.';

function whyNot({ output, sought, hasLostText, match, denial }: Search): string[] {
  if (match) return denial === undefined ? [] : [`Then came the line ${quote(denial)}.`];
  if (hasLostText) return [LOST];
  if (sought.find(saidIn(output.text)))
    return ['It came only before the last that matched, or before the last input.'];
  if (sought.find(output.text)) return ['It came only from Johnny-Five or Node, not the program.'];
  const isInside = sought.text && output.text.toLowerCase().includes(sought.text.toLowerCase());
  return isInside ? ['It came only as part of a longer word or number.'] : [];
}

export function outputComes(search: Search, mustStay: boolean, hasEnded: () => boolean): Check {
  return {
    wanted: `the output ${search.sought.name}`,
    holds: () => search.find() && (!mustStay || search.stillStands()),
    get proof() {
      return search.isOpenEnded ? lasts(REST_OF_LINE_MS) : undefined;
    },
    hopeless: () => (hasEnded() ? 'the program has ended' : undefined),
    seen: () => whyNot(search),
  };
}

export function outputStaysAway(search: Search): Check {
  return {
    wanted: `no output ${search.sought.name}`,
    holds: () => !search.find() && !search.hasLostText,
    hopeless: () => (search.match ? 'it has come' : 'it cannot be told'),
    seen: () => (search.match ? [] : [LOST]),
  };
}
