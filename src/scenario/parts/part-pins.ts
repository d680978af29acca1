import { pinAt, splitEnd, UNO, type Circuit } from '../../circuit/circuit.js';

/** The Uno's pins that a part is wired to, straight or through a resistor. */
export function pinsOfPart({ parts, nets }: Circuit, id: string): number[] {
  const signals = nets.filter((net) =>
    net.every((end) => splitEnd(end)[0] !== UNO || pinAt(end) !== undefined),
  );
  const endsAt = (ids: readonly string[]) =>
    signals.filter((net) => net.some((end) => ids.includes(splitEnd(end)[0]))).flat();
  const near = endsAt([id]).map((end) => splitEnd(end)[0]);
  const resistors = parts.filter((part) => part.type === 'resistor' && near.includes(part.id));
  const ends = endsAt([id, ...resistors.map((part) => part.id)]);
  return [...new Set(ends.flatMap((end) => pinAt(end) ?? []))];
}
