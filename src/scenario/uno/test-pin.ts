import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import { checked } from '../arguments.js';
import { readSetting, readTestPin, readWish } from '../pins/pin-values.js';
import type { CommonTest } from '../steps.js';
import type { TestPin } from '../test-uno.js';

export function testPin(test: CommonTest, uno: SimulatedUno, name: string | number): TestPin {
  const pin = checked(() => readTestPin(name));
  const trace = uno.pins.of(pin);
  return {
    get level() {
      return trace.level;
    },
    get mode() {
      return trace.mode;
    },
    get duty() {
      return trace.duty;
    },
    get pulseUs() {
      return trace.pulseUs;
    },
    get hertz() {
      return trace.hertz;
    },
    get edges() {
      return trace.edges;
    },
    async set(value) {
      await test.setPins([checked(() => readSetting(pin, String(value)))]);
    },
    async expect(value, timeoutMs) {
      await test.expectPins([checked(() => readWish(pin, String(value)))], timeoutMs);
    },
  };
}
