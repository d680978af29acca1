import type { Button } from '../games/arrows/settings.js';
import { ArrowsScreen, type ArrowsScreenActions } from '../terminal/arrows/arrows-screen.js';
import type { ColourMode } from '../terminal/colour.js';
import { Terminal } from '../terminal/terminal.js';

/** The LCD changes cell by cell. Drawing each change would hold up the serial line. */
const FRAME_MS = 16;
/** A key has no release, and a quick press would not be seen. */
const AFTERGLOW_MS = 80;

/** Arrows in the terminal, kept up to date from whichever board is in use. */
export class ArrowsMirror {
  readonly screen: ArrowsScreen;
  private readonly terminal: Terminal;
  private readonly afterglows = new Map<Button, NodeJS.Timeout>();
  private drawTimer: NodeJS.Timeout | null = null;

  constructor(actions: ArrowsScreenActions, colourMode?: ColourMode) {
    this.terminal = new Terminal(colourMode);
    this.screen = new ArrowsScreen(actions);
    this.terminal.show(this.screen);
  }

  update(fields: Partial<Pick<ArrowsScreen, 'lcd' | 'board' | 'notice' | 'pause'>>): void {
    Object.assign(this.screen, fields);
    this.drawTimer ??= setTimeout(() => {
      this.drawTimer = null;
      this.terminal.redraw();
    }, FRAME_MS);
  }

  setButton(button: Button, down: boolean): void {
    clearTimeout(this.afterglows.get(button));
    if (down) {
      this.screen.down.add(button);
      return this.update({});
    }
    const fade = () => {
      this.screen.down.delete(button);
      this.update({});
    };
    this.afterglows.set(button, setTimeout(fade, AFTERGLOW_MS));
  }

  close(): void {
    this.terminal.close();
  }
}
