// A program runs unchanged, in a process of its own, while the test works its pins.
import { simulateUno } from 'memoruno/testing';
import { expect, onTestFinished, test } from 'vitest';

test('the knob on A0 dims the LED on D9', async () => {
  const uno = await simulateUno();
  onTestFinished(() => uno.close());
  const program = await uno.run(new URL('programs/dimmer.js', import.meta.url));

  await uno.pin('A0').set(768);
  await program.expectOutput('level 768');
  await uno.pin('D9').expect('75%');

  expect(uno.pin('D9').mode).toBe('pwm');
  expect(uno.pin('D9').hertz).toBeCloseTo(490, -1);
});
