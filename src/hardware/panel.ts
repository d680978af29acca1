import { EventEmitter } from 'node:events';
import type { Button } from './buttons.js';
import { BLANK_FRAME, type Frame } from './lcd/frame.js';

export interface PanelEvents {
  press: [Button];
  release: [Button];
  /** A new frame was asked for. */
  frame: [Frame];
  /** The player can no longer see or press. */
  lost: [reason: string];
  back: [];
}

/** A 16x2 display and five buttons. This plain one has no hardware: its owner emits the presses. */
export class Panel extends EventEmitter<PanelEvents> {
  frame = BLANK_FRAME;
  /** How much longer a cell stays in view than the time from one `show` resolving to the next call. */
  readonly lagMs: number = 0;

  /** Resolves when this frame or a newer one is in view, or when the panel is lost. */
  show(frame: Frame): Promise<void> {
    this.frame = frame;
    this.emit('frame', frame);
    return Promise.resolve();
  }

  /** The next frame is due in so long, and should not have to wait. */
  expectFrame?(inMs: number): void;

  /** Resolves when every press so far has been emitted, or `lost` has. */
  confirm(): Promise<void> {
    return Promise.resolve();
  }

  tap(button: Button): void {
    this.emit('press', button);
    this.emit('release', button);
  }
}
