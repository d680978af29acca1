import { join } from 'node:path';
import * as z from 'zod/mini';
import {
  applyToRanking,
  EMPTY_RANKING,
  type Ranking,
  type RankingBook,
  type RankingEvent,
} from '../ranking.js';
import { append, listFolder, NEWER, readLimited, trySaving, whyUnreadable } from './files.js';
import type { StoreContext } from './home.js';
import { jsonLine, MAX_JOURNAL_BYTES, NEWLINE, parseJsonLines } from './json-lines.js';

const FORMAT = { format: 'memoruno-ranking', version: 1 } as const;

const headerSchema = z.object({ format: z.literal(FORMAT.format), version: z.int() });
const eventSchema = z.union([
  z.object({
    type: z.literal('entry'),
    initials: z.string().check(z.regex(/^[A-Z]{3}$/)),
    score: z.int().check(z.nonnegative()),
  }),
  z.object({ type: z.literal('reset') }),
]);

interface Volume {
  readonly events: readonly RankingEvent[];
  readonly appendable: boolean;
}

/**
 * The ranking, as a journal of entries and resets. A file that is damaged, torn or newer is never
 * written again: the journal goes on in ranking-2.jsonl, and so on.
 */
export class RankingJournal implements RankingBook {
  private readonly unsaved: RankingEvent[] = [];

  constructor(private readonly context: StoreContext) {}

  read(): Ranking {
    const saved = this.volumeNumbers().flatMap((number) => this.readVolume(number).events);
    return [...saved, ...this.unsaved].reduce(applyToRanking, EMPTY_RANKING);
  }

  write(event: RankingEvent): void {
    const line = jsonLine({ ...event, savedAt: new Date().toISOString() });
    const last = this.volumeNumbers().at(-1) ?? 0;
    const saved = trySaving(this.context, () => {
      if (last > 0 && this.readVolume(last).appendable) append(this.pathOf(last), line);
      else append(this.pathOf(last + 1), jsonLine(FORMAT) + line);
    });
    if (!saved) this.unsaved.push(event);
  }

  private pathOf(volume: number): string {
    return join(this.context.home, volume === 1 ? 'ranking.jsonl' : `ranking-${volume}.jsonl`);
  }

  private volumeNumbers(): number[] {
    return listFolder(this.context.home, this.context.warn)
      .map((name) => /^ranking(?:-(\d+))?\.jsonl$/.exec(name))
      .flatMap((match) => (match ? [Number(match[1] ?? 1)] : []))
      .sort((a, b) => a - b);
  }

  private readVolume(number: number): Volume {
    const path = this.pathOf(number);
    const events: RankingEvent[] = [];
    const leave = (problem: string): Volume => {
      this.context.warn(`${path} ${problem}. It is left as it is.`);
      return { events, appendable: false };
    };
    let bytes: Buffer;
    try {
      bytes = readLimited(path, MAX_JOURNAL_BYTES);
    } catch (error) {
      return leave(whyUnreadable(error));
    }
    let damagedLine: number | undefined;
    for (const { number: line, value } of parseJsonLines(bytes)) {
      const header = headerSchema.safeParse(value).data;
      if (header && header.version > FORMAT.version) return leave(NEWER);
      const event = eventSchema.safeParse(value).data;
      if (event) events.push(event);
      else if (!header) damagedLine ??= line;
    }
    if (damagedLine) return leave(`is damaged at line ${damagedLine}, which is skipped`);
    return { events, appendable: bytes.at(-1) === NEWLINE };
  }
}
