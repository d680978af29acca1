/** The index `step` places on, going round at the ends. */
export function cycled(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}
