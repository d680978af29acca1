import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import type { GameSummary } from '../src/engine/game-log.js';
import { packageFile } from '../src/package-files.js';
import { sealed } from '../src/records/files/game-journal.js';
import { jsonLine } from '../src/records/files/json-lines.js';

const SAMPLES = packageFile('tests/fixtures/version-1');
const TIGER = '2a9ee7b6-332c-4182-95c5-864d56c50718';
const HOUR_MS = 3_600_000;

const idOf = (child: number) =>
  child === 0 ? TIGER : String(child).padStart(8, '0') + TIGER.slice(8);

function readSample(name: string) {
  const lines = readFileSync(join(SAMPLES, 'games', name), 'utf8').split(/(?<=\n)/);
  return {
    header: JSON.parse(lines[0] ?? '') as object,
    moves: lines.slice(1, -1).join(''),
    end: (JSON.parse(lines.at(-1) ?? '') as { end: GameSummary }).end,
  };
}

/** So many copies of the sample games, a third of each kind, shared among Tiger and other children. */
export function makeHome(parent: string, games: number, children = 1): string {
  const home = join(parent, `${games}-${children}`);
  for (const folder of ['games', 'profiles']) mkdirSync(join(home, folder), { recursive: true });
  const profile = readFileSync(join(SAMPLES, 'profiles', `${TIGER}.json`), 'utf8');
  for (let child = 0; child < children; child++) {
    const text = child === 0 ? profile : profile.replace('Tiger', `Player ${child}`);
    writeFileSync(join(home, 'profiles', `${idOf(child)}.json`), text);
  }
  const samples = readdirSync(join(SAMPLES, 'games')).map(readSample);
  for (let game = 0; game < games; game++) {
    // Counted from the end, so that the last game is the same in a folder of any size.
    const sample = samples[(games - 1 - game) % samples.length];
    if (!sample) break;
    const startedAt = new Date(Date.UTC(2025, 0, 1) + game * HOUR_MS).toISOString();
    const id = `${startedAt.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-0000`;
    const profileId = idOf(Math.floor(game / samples.length) % children);
    const body = jsonLine({ ...sample.header, id, startedAt, profileId }) + sample.moves;
    const end = jsonLine({ end: sample.end, checksum: sealed(crc32(body), sample.end) });
    writeFileSync(join(home, 'games', `${id}.jsonl`), body + end);
  }
  return home;
}
