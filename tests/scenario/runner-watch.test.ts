import { expect, onTestFinished, test, vi } from 'vitest';
import { RunnerWatch } from '../../src/scenario/checks/runner-watch.js';
import { Waiter } from '../../src/scenario/waiter.js';

function waiterUnderRunner() {
  vi.useFakeTimers();
  const told = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => void (vi.useRealTimers(), told.mockRestore()));
  const waiter = new Waiter(() => ['the scene']);
  waiter.runner = new RunnerWatch();
  return { waiter, told: told.mock.calls };
}

test("what is awaited is told before the runner's 5 s are up, and only once", async () => {
  const { waiter, told } = waiterUnderRunner();
  await vi.advanceTimersByTimeAsync(2000);
  const waiting = expect(waiter.until({ wanted: 'Godot', holds: () => false })).rejects.toThrow();
  await vi.advanceTimersByTimeAsync(2900);
  expect(told).toEqual([[expect.stringMatching(/waiting for Godot\.\nthe scene$/)]]);
  waiter.end();
  await waiting;
  expect(told).toHaveLength(1);
});

test('a wait that ends soon, or is meant to be long, is not told of', async () => {
  const { waiter, told } = waiterUnderRunner();
  let hasCome = false;
  const awaited = { wanted: 'Godot', holds: () => hasCome };
  const long = waiter.until(awaited, 20_000);
  await vi.advanceTimersByTimeAsync(4300);
  const short = waiter.until(awaited);
  await vi.advanceTimersByTimeAsync(400);
  hasCome = true;
  waiter.wake();
  await Promise.all([long, short, vi.advanceTimersByTimeAsync(1000)]);
  waiter.end();
  expect(told).toEqual([]);
});
