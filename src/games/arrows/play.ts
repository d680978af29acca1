import { aborted } from '../../command/lifetime.js';
import { say } from '../../command/messages.js';
import type { OpenBoard } from '../../command/open-board.js';
import type { BoardFlags } from '../../command/rig-options.js';
import type { PlayOptions, Session } from '../../command/session.js';
import type { Button } from '../../hardware/buttons.js';
import { Panel } from '../../hardware/panel.js';
import { RankingJournal } from '../../records/files/ranking-journal.js';
import { hasTerminal } from '../../terminal/terminal.js';
import { ArrowsConsole } from './console.js';
import { ArrowsPage } from './page.js';

/** A held key repeats faster than a button can be pressed, and must not run on after its release. */
const MOST_QUEUED_REPEATS = 3;
const KEY_REPEAT_MS = { from: 15, to: 60 };

interface ArrowsFlags extends PlayOptions, BoardFlags {
  readonly terminal?: boolean;
}

/** Keys close the simulator's contacts. Beside a real board, or with none, they are the presses. */
function keyboardFor(
  panel: Panel,
  game: ArrowsConsole,
  board?: OpenBoard,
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

function follow(page: ArrowsPage, panel: Panel, board?: OpenBoard): void {
  const name = board?.panel.description ?? 'No board: the terminal alone';
  page.update({ board: name, lcd: board?.simulator?.lcd ?? panel.frame });
  panel.on('lost', (pause) => page.update({ pause }));
  panel.on('back', () => page.update({ pause: '', board: board?.panel.description }));
  if (board?.simulator) {
    board.simulator.on('lcd', (lcd) => page.update({ lcd }));
    board.simulator.on('button', (button, down) => page.setButton(button, down));
    return;
  }
  // A game on a real LCD goes on, however small the window is.
  if (board) page.minimum = { width: 0, height: 0 };
  panel.on('frame', (lcd) => page.update({ lcd }));
  panel.on('press', (button) => page.setButton(button, true));
  panel.on('release', (button) => page.setButton(button, false));
}

function serve({ panel }: OpenBoard, signal: AbortSignal): Promise<unknown> {
  const sayBoard = () => say(`Playing on ${panel.description}.`);
  panel.on('lost', say).on('back', sayBoard);
  sayBoard();
  return aborted(signal);
}

export async function playArrows(session: Session, flags: ArrowsFlags): Promise<void> {
  const { shell, signal, store, startLog, nextSeed } = session;
  let board: OpenBoard | undefined;
  try {
    if (!flags.terminal)
      board = await (await import('../../command/open-board.js')).openBoard(flags, session);
  } catch (error) {
    if (signal.aborted) return;
    throw error;
  }

  const panel = board?.panel ?? new Panel();
  const game = new ArrowsConsole(panel, { ranking: new RankingJournal(store), startLog, nextSeed });
  const showPage = (quit: () => void) => {
    const tap = keyboardFor(panel, game, board);
    const page = new ArrowsPage(game, { tap, quit, redraw: () => shell.redraw() });
    follow(page, panel, board);
    shell.reset(page, { title: 'Arrows', menus: [] });
  };
  try {
    await (board && !hasTerminal() ? serve(board, signal) : session.visit(showPage));
  } finally {
    game.stop();
    await board?.panel.close();
    await board?.simulator?.stop();
  }
}
