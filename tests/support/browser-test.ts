import { onTestFinished, test } from 'vitest';
import { hasChromium, launchChromium } from './browser.js';

export function browserTest(title, body) {
  if (hasChromium) test(title, body);
  else test.skip(`${title} (skipped: chromium is not installed)`, body);
}

/** In a browser that lasts for one test. */
export async function newPage(options) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return browser.newPage(options);
}
