import { Random } from '../../engine/random.js';
import type { Button } from '../../hardware/buttons.js';
import type { Uno } from '../uno.js';

const MOST_BOUNCES = 4;

/** The five buttons' contacts, which chatter for a while each time they close or open. */
export class Contacts {
  readonly closed: Set<Button>;
  private readonly random = new Random(1);

  constructor(
    private readonly uno: Uno,
    private readonly bounceUs: number,
    held: readonly Button[],
  ) {
    this.closed = new Set(held);
  }

  move(button: Button, down: boolean): void {
    this.set(button, down);
    if (this.bounceUs === 0) return;
    // An even number of edges, the last at the very end: the worst that the bounce time allows.
    const earlier = Array.from({ length: 1 + 2 * this.random.below(MOST_BOUNCES) }, () =>
      this.random.below(this.bounceUs),
    );
    [...earlier.sort((a, b) => a - b), this.bounceUs].forEach((delay, index) => {
      const level = index % 2 === 0 ? !down : down;
      this.uno.timeline.add(this.uno.now + delay, () => this.set(button, level));
    });
  }

  private set(button: Button, closed: boolean): void {
    if (closed) this.closed.add(button);
    else this.closed.delete(button);
    this.uno.onPinsChange();
  }
}
