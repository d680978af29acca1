import { EventEmitter } from 'node:events';
import type { PageState, Sample, Update } from '../protocol.js';

/** Ten seconds of a pin that changes a hundred times a second. */
const KEPT_SAMPLES = 1000;

interface Versioned<Held> {
  readonly version: number;
  readonly value: Held;
}

/** All that pages show. It holds the newest of everything and no queue, so a slow page costs nothing. */
export class SharedState extends EventEmitter<{ change: [] }> {
  version = 0;
  private readonly entries = new Map<string, Versioned<unknown>>();
  private readonly traces = new Map<number, Versioned<Sample>[]>();

  get<Key extends keyof PageState>(key: Key): PageState[Key] | undefined {
    return this.entries.get(key)?.value as PageState[Key] | undefined;
  }

  set<Key extends keyof PageState>(key: Key, value: PageState[Key]): void {
    this.entries.set(key, { version: ++this.version, value });
    this.emit('change');
  }

  addSample(pin: number, height: number | null): void {
    const trace = this.traces.get(pin) ?? [];
    this.traces.set(pin, trace);
    const value = [Math.round(performance.now()), height] as const;
    if (trace.push({ version: ++this.version, value }) > KEPT_SAMPLES) trace.shift();
    this.emit('change');
  }

  since(seen: number): Update {
    const entries = [...this.entries].filter(([, { version }]) => version > seen);
    const samples = [...this.traces].flatMap(([pin, trace]) => {
      const fresh = trace.slice(trace.findLastIndex(({ version }) => version <= seen) + 1);
      return fresh.length > 0 ? [[pin, fresh.map(({ value }) => value)] as const] : [];
    });
    return {
      nowMs: Math.round(performance.now()),
      state: Object.fromEntries(
        entries.map(([key, { value }]) => [key, value]),
      ) as Partial<PageState>,
      samples: Object.fromEntries(samples),
    };
  }
}
