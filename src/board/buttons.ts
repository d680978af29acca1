import { EventEmitter } from 'node:events';
import five from 'johnny-five';
import type { Button } from '../hardware/buttons.js';
import type { Connection } from './connection.js';
import type { BoardFailure } from './failures.js';

/**
 * Up for this long is released. An FTDI bridge holds bytes for up to 16 ms, which can stretch a
 * bounce to that, and shrink the gap between two quick presses to 39 ms. This is halfway.
 */
const RELEASE_MS = 28;
const DOUBT_MS = 3;

/** Sets up a rig's inputs, and from then on reports each button's raw level. It may find a fault. */
export type ButtonController = (
  connection: Connection,
  report: (button: Button, down: boolean) => void,
) => Promise<BoardFailure | undefined>;

/**
 * A Johnny-Five component for all five buttons. The stock Button waits for the bounce to end and
 * reports only the last change, so it loses a press whose reports arrive together. This one acts
 * on the first edge. Each button is debounced on its own: a chord is two presses.
 */
export class Buttons extends EventEmitter<{ press: [Button]; release: [Button] }> {
  readonly down = new Set<Button>();
  fault: BoardFailure | undefined;
  private readonly releasing = new Map<Button, NodeJS.Timeout>();
  private live = false;

  private constructor(private readonly connection: Connection) {
    super();
    five.Board.Component.call(this, { board: connection.board });
  }

  /** A button that is down already is in `down`, and is no press until it has been up. */
  static async attach(connection: Connection, controller: ButtonController): Promise<Buttons> {
    const buttons = new Buttons(connection);
    buttons.fault = await controller(connection, (button, down) => buttons.take(button, down));
    buttons.live = true;
    return buttons;
  }

  private take(button: Button, down: boolean): void {
    if (down) {
      clearTimeout(this.releasing.get(button));
      this.releasing.delete(button);
      if (this.down.has(button)) return;
      this.down.add(button);
      if (this.live) this.emit('press', button);
    } else if (!this.live) {
      this.down.delete(button);
    } else if (this.down.has(button) && !this.releasing.has(button)) {
      this.releaseIn(RELEASE_MS, button);
    }
  }

  private releaseIn(ms: number, button: Button): void {
    // After a stall, timers run before waiting bytes are read. The immediate runs after them.
    const timer = setTimeout(() => setImmediate(() => this.release(button, timer)), ms);
    this.releasing.set(button, timer);
  }

  private release(button: Button, timer: NodeJS.Timeout): void {
    if (this.releasing.get(button) !== timer) return;
    // The report that ended a bounce may be the one that was lost.
    if (this.connection.isOpen && this.connection.link.isInDoubt)
      return this.releaseIn(DOUBT_MS, button);
    this.releasing.delete(button);
    this.down.delete(button);
    this.emit('release', button);
  }
}
