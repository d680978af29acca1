// Plays the built program in a pseudo-terminal, and writes what it shows to docs/screenshots/.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  clearMatchLevels,
  clicker,
  clickText,
  couplesBoards,
  inPairs,
  matchBoards,
  startAsNewPlayer,
} from './card-player.js';
import { KEYS, PseudoTerminal, type PseudoTerminalOptions } from './pseudo-terminal.js';
import { screenToPng } from './screen-to-png.js';

const FOLDER = new URL('../docs/screenshots/', import.meta.url);
const SEEDS = { match: 19, couples: 11 };
const LARGE = { columns: 120, rows: 36 };
/** For the rest of a frame to arrive, after the text that was waited for. */
const SETTLE_MS = 100;
const CONFETTI_MS = 2600;

const home = mkdtempSync(join(tmpdir(), 'memoruno-screenshots-'));

type Shoot = (name: string, text: string, settleMs?: number) => Promise<void>;

async function visit(
  args: string[],
  options: Omit<PseudoTerminalOptions, 'home'>,
  play: (terminal: PseudoTerminal, shoot: Shoot) => Promise<void>,
): Promise<void> {
  const terminal = new PseudoTerminal(args, { home, ...options });
  try {
    await play(terminal, async (name, text, settleMs = SETTLE_MS) => {
      await terminal.waitFor(text);
      await sleep(settleMs);
      writeFileSync(new URL(`${name}.png`, FOLDER), screenToPng(terminal.emulator));
      console.log(`docs/screenshots/${name}.png`);
    });
  } finally {
    await terminal.dispose();
  }
}

/** Plays Match up to the middle of a level, with one card of the next pair turned. */
async function playInto(terminal: PseudoTerminal, level: number): Promise<() => void> {
  const boards = matchBoards(SEEDS.match).slice(0, level);
  await clearMatchLevels(terminal, boards.slice(0, -1));
  const board = boards.at(-1);
  if (!board) throw new RangeError(`There is no level ${level}.`);
  const click = await clicker(terminal, board);
  const places = inPairs(board);
  const turned = 2 * Math.floor(places.length / 4) + 1;
  for (const place of places.slice(0, turned)) {
    await sleep(700);
    click(place);
  }
  return () => click(...places.slice(turned));
}

const match = ['match', '--seed', String(SEEDS.match)];
mkdirSync(FOLDER, { recursive: true });
try {
  await visit([], {}, (_, shoot) => shoot('launcher', 'Couples'));
  await visit(match, LARGE, async (terminal, shoot) => {
    await startAsNewPlayer(terminal, 'Tiger');
    const finish = await playInto(terminal, 3);
    await shoot('match', 'Where');
    finish();
    await shoot('match-stars', 'Level 3 cleared', CONFETTI_MS);
  });
  await visit(['couples', '--seed', String(SEEDS.couples)], {}, async (terminal, shoot) => {
    await clickText(terminal, 'Start');
    for (const board of couplesBoards(SEEDS.couples, 1)) {
      const click = await clicker(terminal, board);
      await sleep(4000);
      click(...inPairs(board).slice(0, 5));
    }
    await shoot('couples', '2 pairs to find');
  });
  await visit(
    [...match, '--profile', 'Tiger'],
    { env: { NO_COLOR: '1' } },
    async (terminal, shoot) => {
      await terminal.waitFor('Level 1');
      terminal.type(KEYS.enter + KEYS.right);
      await shoot('no-colour', 'Where');
    },
  );
  await visit(
    ['arrows', '--terminal', '--seed', '7'],
    { columns: 110, rows: 26 },
    async (terminal, shoot) => {
      await terminal.waitFor('PRACTICE');
      terminal.type(KEYS.right + KEYS.enter);
      await terminal.waitFor('ENTER ANSWER');
      terminal.type(KEYS.left + KEYS.up);
      await shoot('arrows', 'ENTER ANSWER   1');
    },
  );
} finally {
  rmSync(home, { recursive: true, force: true });
}
