// Adding a folder of photos. Memory is read from Linux's /proc.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { BIN } from '../tests/support/pseudo-terminal.js';
import { Random } from '../src/engine/random.js';
import { peakMemoryMb } from './process-use.js';
import { row } from './report.js';

const PHOTOS = 200;
const PHONE = { width: 4000, height: 3000 };
const PATCHES = { width: 40, height: 30 };
const UPRIGHT = 6;

/** Seeded patches of colour, half of them taken with the phone upright. */
export async function makePhotos(folder: string, count: number, size = PHONE): Promise<void> {
  mkdirSync(folder);
  const random = new Random(1);
  for (let photo = 0; photo < count; photo++) {
    const patches = Buffer.alloc(3 * PATCHES.width * PATCHES.height).map(() => random.below(256));
    const coarse = await sharp(patches, { raw: { width: 8, height: 6, channels: 3 } })
      .resize(PATCHES)
      .raw()
      .toBuffer();
    await sharp(
      coarse.map((value, at) => 0.8 * value + 0.2 * (patches[at] ?? 0)),
      { raw: { ...PATCHES, channels: 3 } },
    )
      .resize(size)
      .withMetadata({ orientation: photo % 2 === 0 ? 1 : UPRIGHT })
      .jpeg({ quality: 92, optimiseCoding: false })
      .toFile(join(folder, `IMG_${1000 + photo}.JPG`));
  }
}

export async function benchThemes(): Promise<void> {
  const parent = mkdtempSync(join(tmpdir(), 'memoruno-bench-'));
  try {
    const [folder, home] = [join(parent, 'photos'), join(parent, 'home')];
    await makePhotos(folder, PHOTOS);
    const start = performance.now();
    const child = spawn(process.execPath, [BIN, 'themes', 'add', 'Bench', folder], {
      env: { MEMORUNO_HOME: home },
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    let peakMb = 0;
    for (; child.exitCode === null; await sleep(10)) peakMb = peakMemoryMb(child.pid) || peakMb;
    const seconds = (performance.now() - start) / 1000;
    const copies = join(home, 'themes', 'pictures');
    const bytes = readdirSync(copies).reduce(
      (sum, file) => sum + statSync(join(copies, file)).size,
      0,
    );
    row(
      `Adding ${PHOTOS} photos of 12 megapixels`,
      `${seconds.toFixed(0)} s, ${(bytes / 1e6).toFixed(1)} MB stored`,
    );
    row('Peak memory of that', `${peakMb.toFixed(0)} MB`, { text: '150 MB', met: peakMb < 150 });
  } finally {
    rmSync(parent, { recursive: true, force: true });
  }
}
