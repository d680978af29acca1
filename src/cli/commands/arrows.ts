import type { Button } from '../../games/arrows/settings.js';
import type { RigChoices } from '../../hardware/rig.js';
import { ArrowsConsole } from '../../runtime/arrows-console.js';
import { Panel } from '../../runtime/panel.js';
import { seedsFrom } from '../../runtime/seeds.js';
import { gameJournals } from '../../store/game-journal.js';
import { dataHome } from '../../store/home.js';
import { RankingJournal } from '../../store/ranking-journal.js';
import type { ColourMode } from '../../terminal/colour.js';
import { hasTerminal } from '../../terminal/terminal.js';
import type { ArrowsBoard } from '../arrows-boards.js';
import { ArrowsMirror } from '../arrows-mirror.js';
import { aborted, stopOnSignals } from '../lifetime.js';
import { say } from '../messages.js';

/** A held key repeats faster than a button can be pressed, and must not run on after its release. */
const MOST_QUEUED_REPEATS = 3;
const KEY_REPEAT_MS = { from: 15, to: 60 };

export interface ArrowsOptions extends RigChoices {
  readonly port?: string;
  readonly sim?: boolean;
  readonly terminal?: boolean;
  readonly seed?: number;
  readonly color?: ColourMode;
}

/** Keys close the simulator's contacts. Beside a real board, or with none, they are the presses. */
function keyboardFor(
  panel: Panel,
  game: ArrowsConsole,
  board?: ArrowsBoard,
): (button: Button) => void {
  const simulator = board?.simulator;
  if (!simulator) return (button) => panel.tap(button);
  let queued = 0;
  let lastKeyAt = 0;
  return (button) => {
    const gap = performance.now() - lastKeyAt;
    lastKeyAt += gap;
    const isRepeat = game.repeats && gap > KEY_REPEAT_MS.from && gap < KEY_REPEAT_MS.to;
    if (isRepeat && queued >= MOST_QUEUED_REPEATS) return;
    queued++;
    void simulator.tap(button).then(() => queued--);
  };
}

function follow(mirror: ArrowsMirror, panel: Panel, board?: ArrowsBoard): void {
  const name = board?.panel.description ?? 'No board: the terminal alone';
  mirror.update({ board: name, lcd: board?.simulator?.lcd ?? panel.frame });
  panel.on('lost', (pause) => mirror.update({ pause }));
  panel.on('back', () => mirror.update({ pause: '', board: board?.panel.description }));
  if (board?.simulator) {
    board.simulator.on('lcd', (lcd) => mirror.update({ lcd }));
    board.simulator.on('button', (button, down) => mirror.setButton(button, down));
    return;
  }
  // A game on a real LCD goes on, however small the window is.
  if (board) mirror.screen.minimum = { width: 0, height: 0 };
  panel.on('frame', (lcd) => mirror.update({ lcd }));
  panel.on('press', (button) => mirror.setButton(button, true));
  panel.on('release', (button) => mirror.setButton(button, false));
}

export async function playArrows(options: ArrowsOptions): Promise<void> {
  const stop = stopOnSignals();
  let mirror: ArrowsMirror | undefined;
  let warning = '';
  const warn = (message: string) => {
    if (mirror) mirror.update({ notice: message });
    else if (message !== warning) say(message);
    warning = message;
  };
  const store = { home: dataHome(), warn };

  let board: ArrowsBoard | undefined;
  try {
    if (!options.terminal) {
      board = await (await import('../arrows-boards.js')).openBoard(options, store, stop.signal);
    }
  } catch (error) {
    if (stop.signal.aborted) return;
    throw error;
  }

  const panel = board?.panel ?? new Panel();
  const game = new ArrowsConsole(panel, {
    ranking: new RankingJournal(store),
    startLog: gameJournals(store),
    nextSeed: seedsFrom(options.seed),
  });

  try {
    if (board && !hasTerminal()) {
      const sayBoard = () => say(`Playing on ${board.panel.description}.`);
      panel.on('lost', say).on('back', sayBoard);
      sayBoard();
    } else {
      mirror = new ArrowsMirror(
        {
          tap: keyboardFor(panel, game, board),
          quit: () => stop.abort(),
          onHidden: (hidden) => (hidden ? game.interrupt('hidden') : game.carryOn('hidden')),
        },
        options.color,
      );
      mirror.update({ notice: warning });
      follow(mirror, panel, board);
    }
    await aborted(stop.signal);
  } finally {
    game.stop();
    mirror?.close();
    await board?.panel.close();
    await board?.simulator?.stop();
  }
}
