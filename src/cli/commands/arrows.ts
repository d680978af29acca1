import { ArrowsConsole } from '../../runtime/arrows-console.js';
import { Panel } from '../../runtime/panel.js';
import { seedsFrom } from '../../runtime/seeds.js';
import { gameJournals } from '../../store/game-journal.js';
import { dataHome } from '../../store/home.js';
import { RankingJournal } from '../../store/ranking-journal.js';
import { ArrowsScreen } from '../../terminal/arrows/arrows-screen.js';
import type { ColourMode } from '../../terminal/colour.js';
import { Terminal } from '../../terminal/terminal.js';
import { aborted, stopOnSignals } from '../lifetime.js';

export interface ArrowsOptions {
  readonly seed?: number;
  readonly color?: ColourMode;
}

export async function playArrows(options: ArrowsOptions): Promise<void> {
  const stop = stopOnSignals();
  const terminal = new Terminal(options.color);
  const panel = new Panel();
  const screen = new ArrowsScreen({
    tap: (button) => panel.tap(button),
    quit: () => stop.abort(),
    onHidden: (hidden) => (hidden ? game.interrupt('hidden') : game.carryOn('hidden')),
  });
  screen.board = 'No board';
  panel.on('frame', (frame) => {
    screen.lcd = frame;
    terminal.redraw();
  });
  const store = { home: dataHome(), warn: (message: string) => (screen.notice = message) };
  const game = new ArrowsConsole(panel, {
    ranking: new RankingJournal(store),
    startLog: gameJournals(store),
    nextSeed: seedsFrom(options.seed),
  });
  terminal.show(screen);
  await aborted(stop.signal);
  game.stop();
  terminal.close();
}
