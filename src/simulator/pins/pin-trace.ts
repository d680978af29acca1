import type { Edge, Level, PinMode, PinState } from './pin-state.js';

export const KEPT_EDGES = 1000;
/** Longer than a servo's period, which is the longest that the firmware makes. */
const STILL_MS = 25;
/** Longer than the period of the slowest PWM. */
const PWM_STILL_MS = 3;
/** A tone that the computer times stalls when the computer is busy. */
const TONE_STILL_MS = 100;
/** So many edges in quick succession are a wave. */
const WAVE_EDGES = 6;
/** The period in which a duty changes has neither the old one nor the new. */
const AGREEING_POINTS = 0.5;
/** A tone that the computer times is uneven, so its pitch is taken over this long. */
const PITCH_WINDOW_MS = 100;

/** What an oscilloscope on one pin would show. Times are the board's own. */
export class PinTrace implements PinState {
  level: Level = 'open';
  mode: PinMode = 'input';
  setUp = false;
  /** It holds its level, and is not merely between two edges of a wave. */
  steady = true;
  /** In percent. */
  duty = 0;
  /** The last high pulse. Null before the first, and once PWM or a servo's pulses have stopped. */
  pulseUs: number | null = null;
  hertz: number | null = null;
  edgeCount = 0;
  riseCount = 0;
  /** The high pulses that have ended. */
  pulseCount = 0;
  /** When it last had an edge in a tone, or in any other quick wave that the program times. */
  toneAtMs = -Infinity;
  private quickEdges = 0;
  private kept: Edge[] = [];
  private isKnown = false;
  /** The rises within the pitch's window, and at least the last four. */
  private rises: number[] = [];
  private lastDuty = NaN;

  /** The newest is last. */
  get edges(): Edge[] {
    return this.kept.slice(-KEPT_EDGES);
  }

  /** A pin that the program never used is low too, as the firmware makes it an output. */
  get isInUse(): boolean {
    return this.setUp || this.riseCount > 0 || this.level === 'high';
  }

  /** The rate in each of the last few stretches of about this length. Empty if there were too few. */
  rates(stretches: number, stretchMs: number): number[] {
    const { rises, hertz } = this;
    const periods = Math.max(1, Math.round(((hertz ?? 0) * stretchMs) / 1000));
    if (hertz === null || rises.length <= stretches * periods) return [];
    const riseAt = (stretch: number) => rises.at(-1 - stretch * periods) ?? NaN;
    return Array.from(
      { length: stretches },
      (_, stretch) => (1000 * periods) / (riseAt(stretch) - riseAt(stretch + 1)),
    );
  }

  /** As it is now, without its edges. */
  copy(): PinTrace {
    return Object.assign(new PinTrace(), this, { kept: [], rises: [...this.rises] });
  }

  change({ level, mode, setUp }: PinState, atMs: number): void {
    this.advance(atMs);
    const before = this.level;
    // Every start lets go of all pins for a moment before its reset, which is no doing of the program's.
    if (this.setUp && !setUp && this.riseCount === 0)
      [this.kept, this.edgeCount, this.quickEdges] = [[], 0, 0];
    Object.assign(this, { level, mode, setUp });
    if (this.isKnown && level !== before && (this.isInUse || before === 'high'))
      this.addEdge(before, atMs);
    this.isKnown = true;
    this.advance(atMs);
  }

  /** Nothing has changed up to this time. */
  advance(nowMs: number): void {
    const lastAt = this.kept.at(-1)?.atMs ?? -Infinity;
    const stillMs = nowMs - lastAt;
    const makesWaves = this.mode === 'pwm' || this.mode === 'servo';
    const isTone = !makesWaves && this.quickEdges >= WAVE_EDGES;
    const neededMs = this.mode === 'pwm' ? PWM_STILL_MS : isTone ? TONE_STILL_MS : STILL_MS;
    this.steady = stillMs >= neededMs || (!makesWaves && this.quickEdges === 0);
    if (!this.steady) return;
    this.duty = this.level === 'high' ? 100 : 0;
    this.lastDuty = NaN;
    if (makesWaves) this.pulseUs = null;
    if (this.hertz !== null && stillMs > 1000 / this.hertz) this.hertz = null;
  }

  private addEdge(before: Level, atMs: number): void {
    const { level, rises } = this;
    const [roseAt, lastAt] = [rises.at(-1), this.kept.at(-1)?.atMs];
    if (this.kept.push({ atMs, level }) > 2 * KEPT_EDGES) this.kept = this.edges;
    this.edgeCount++;
    const quickMs = this.quickEdges >= WAVE_EDGES ? TONE_STILL_MS : STILL_MS;
    this.quickEdges = atMs - (lastAt ?? -Infinity) < quickMs ? this.quickEdges + 1 : 0;
    if (this.quickEdges >= WAVE_EDGES && this.mode === 'output') this.toneAtMs = atMs;
    if (before === 'high' && roseAt !== undefined) {
      this.pulseUs = Math.round((atMs - roseAt) * 1000);
      this.pulseCount++;
    }
    if (level !== 'high') return;

    this.riseCount++;
    rises.push(atMs);
    if (roseAt === undefined || lastAt === undefined) return;
    const isOld = (riseAt = atMs) => atMs - riseAt > PITCH_WINDOW_MS;
    while (rises.length > 4 && isOld(rises[0])) rises.shift();
    const first = Math.min(
      rises.length - 2,
      rises.findIndex((each) => !isOld(each)),
    );
    this.hertz = (1000 * (rises.length - 1 - first)) / (atMs - (rises[first] ?? roseAt));
    const duty = (100 * (lastAt - roseAt)) / (atMs - roseAt);
    if (Math.abs(duty - this.lastDuty) <= AGREEING_POINTS) this.duty = Math.round(duty * 10) / 10;
    this.lastDuty = duty;
  }
}
