export function percentile(values: readonly number[], fraction: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function ms(value: number): string {
  return `${value.toFixed(1)} ms`;
}

/** One line of the report. With a target, it says whether that was met. */
export function row(
  measure: string,
  figure: string,
  target?: { text: string; met: boolean },
): void {
  const verdict = target ? `  [${target.met ? 'meets' : 'MISSES'} ${target.text}]` : '';
  console.log(`${measure.padEnd(52)} ${figure}${verdict}`);
}
