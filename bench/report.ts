export function percentile(values: readonly number[], fraction: number): number {
  if (values.length === 0) throw new Error('There are no samples to measure.');
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(fraction * sorted.length))] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

const RUNS = 11;

/** Takes turns, so that a busy machine slows each of the timings alike. */
export async function medians(timings: (() => Promise<number> | number)[]): Promise<number[]> {
  const results = timings.map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, timing] of timings.entries()) results[index]?.push(await timing());
  }
  return results.map(median);
}

export function ms(value: number): string {
  return `${value.toFixed(1)} ms`;
}

/** One line of the report. A target that is missed, or a figure that is no number, fails the run. */
export function row(
  measure: string,
  figure: string,
  target?: { text: string; met: boolean },
): void {
  const met = (target?.met ?? true) && !/NaN|Infinity/.test(figure);
  if (!met) process.exitCode = 1;
  const verdict = target ? `  [${met ? 'meets' : 'MISSES'} ${target.text}]` : '';
  console.log(`${measure.padEnd(52)} ${figure}${verdict}`);
}
