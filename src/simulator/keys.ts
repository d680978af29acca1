import { Random } from '../engine/random.js';
import type { Uno } from './uno.js';

const MOST_BOUNCES = 4;

/** Presses keys in the board's time. Their contacts chatter for a while as they close or open. */
export class Keys {
  private readonly random = new Random(1);
  private nextTapAt = 0;

  constructor(
    private readonly uno: Uno,
    private readonly bounceUs: number,
    private readonly onMove: (key: string, down: boolean) => void,
    private readonly setContact: (key: string, closed: boolean) => void,
  ) {}

  move(key: string, down: boolean): void {
    this.onMove(key, down);
    this.setContact(key, down);
    if (this.bounceUs === 0) return;
    // An even number of edges, the last at the very end: the worst that the bounce time allows.
    const earlier = Array.from({ length: 1 + 2 * this.random.below(MOST_BOUNCES) }, () =>
      this.random.below(this.bounceUs),
    );
    [...earlier.sort((a, b) => a - b), this.bounceUs].forEach((delay, index) => {
      const closed = index % 2 === 0 ? !down : down;
      this.uno.timeline.add(this.uno.now + delay, () => this.setContact(key, closed));
    });
  }

  /** Queues behind earlier taps, and is done when the key has been up for `upMs`. */
  tap(key: string, downMs: number, upMs: number, done: () => void): void {
    const { timeline, now } = this.uno;
    const downAt = Math.max(now, this.nextTapAt);
    const upAt = downAt + downMs * 1000;
    this.nextTapAt = upAt + upMs * 1000;
    timeline.add(downAt, () => this.move(key, true));
    timeline.add(upAt, () => this.move(key, false));
    timeline.add(this.nextTapAt, done);
  }
}
