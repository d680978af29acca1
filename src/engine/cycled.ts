/** The index `step` places on, going round at the ends. */
export function cycled(index: number, step: number, length: number): number {
  return (((index + step) % length) + length) % length;
}

/** The value so many places on in a list, going round at its ends. */
export function stepped<Value>(values: readonly Value[], value: Value, by: number): Value {
  const index = cycled(values.indexOf(value), by, values.length);
  return values.reduce((found, each, at) => (at === index ? each : found), value);
}
