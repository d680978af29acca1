// Works a program through its page, and writes the README's picture of that.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { launchChromium } from '../tests/support/browser.js';
import { ADDRESS } from '../tests/support/page-client.js';
import { PseudoTerminal } from '../tests/support/pseudo-terminal.js';

const FILE = 'docs/screenshots/run.png';
/** So that the traces have something to show. */
const PAUSE_MS = 1800;

const home = mkdtempSync(join(tmpdir(), 'memoruno-screenshots-'));
copyFileSync('scripts/programs/greenhouse.cjs', join(home, 'greenhouse.js'));
const terminal = new PseudoTerminal(['run', 'greenhouse.js', '--no-open'], { home, cwd: home });
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 760 } });
  await terminal.waitFor(ADDRESS);
  await page.goto(ADDRESS.exec(terminal.text)?.[0] ?? '');
  for (const celsius of ['21', '27', '31']) {
    await page.getByRole('slider', { name: 'air' }).fill(celsius);
    await page.waitForTimeout(PAUSE_MS);
    await page.getByRole('button', { name: 'press water' }).click({ delay: 200 });
    await page.waitForTimeout(PAUSE_MS / 2);
  }
  await page.locator('li[data-part=lcd]').filter({ hasText: 'Greenhouse 31°C' }).waitFor();
  await page.getByRole('button', { name: 'Mark vent' }).click();
  await page.getByRole('heading', { level: 1 }).click();
  await page
    .locator('li[data-part=redLed]')
    .filter({ hasText: /brightness (9\d|100)/ })
    .waitFor();
  await sharp(await page.screenshot())
    .png({ palette: true, effort: 10 })
    .toFile(FILE);
  console.log(FILE);
} finally {
  await browser.close();
  await terminal.dispose();
  rmSync(home, { recursive: true });
}
