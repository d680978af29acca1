import { cpSync, mkdirSync, readdirSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../src/package-files.js';

const SAMPLES = packageFile('tests/fixtures/version-1');

/** A profile, and so many copies of the sample games, a third of each kind. */
export function makeHome(parent: string, games: number): string {
  const home = join(parent, String(games));
  cpSync(join(SAMPLES, 'profiles'), join(home, 'profiles'), { recursive: true });
  mkdirSync(join(home, 'games'));
  const samples = readdirSync(join(SAMPLES, 'games'));
  for (let game = 0; game < games; game++) {
    const sample = join(SAMPLES, 'games', samples[game % samples.length] ?? '');
    copyFileSync(
      sample,
      join(home, 'games', `20260101-${String(game).padStart(6, '0')}-0000.jsonl`),
    );
  }
  return home;
}
