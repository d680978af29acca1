import type { Circuit } from '../../circuit/circuit.js';
import type { SimulatedUno } from '../../simulator/simulated-uno.js';
import type { Setting } from '../target.js';
import type { Waiter } from '../waiter.js';

/** Has the waiting checks look after every change, and fails them when something breaks. */
export function watchSimulator(uno: SimulatedUno, waiter: Waiter): void {
  const breakDown = ({ message }: { message: string }) => waiter.breakDown(message);
  uno.on('error', breakDown).on('short', breakDown);
  uno.on('pins', () => waiter.wake()).on('part', () => waiter.wake());
  uno.shorts.forEach(breakDown);
}

export async function applySettings(
  uno: SimulatedUno,
  settings: readonly Setting[],
): Promise<void> {
  await Promise.all(
    settings.map((each) =>
      'pin' in each ? uno.holdPin(each.pin, each.reading) : uno.set(each.part, each.inputs),
    ),
  );
}

/** Ends the line that says how a test was run. */
export function leftOut({ lacking = [] }: Circuit): string {
  const names = lacking.map(({ id, type }) => `${id} (${type})`);
  return names.length > 0 ? `; not simulated, and left out: ${names.join(', ')}` : '';
}

/** What the parts themselves say is wrong. */
export function partsAdvice({ parts }: SimulatedUno): string[] {
  return [...parts].flatMap(([id, { why }]) => {
    return typeof why === 'string' && why !== '' ? [`${id} ${why}.`] : [];
  });
}
