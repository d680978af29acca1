import { afterAll, onTestFinished, test } from 'vitest';
import { hasChromium, launchChromium } from './browser.js';

let browser;
afterAll(() => browser?.close());

export function browserTest(title, body) {
  if (hasChromium) test(title, body);
  else test.skip(`${title} (skipped: chromium is not installed)`, body);
}

/** A tab that lasts for one test. */
export async function newPage(options) {
  const page = await (browser ??= await launchChromium()).newPage(options);
  onTestFinished(() => page.close());
  return page;
}
