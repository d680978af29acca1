function differInOneBit(a: number, b: number): boolean {
  const changed = a ^ b;
  return changed !== 0 && (changed & (changed - 1)) === 0;
}

/**
 * Decides which reports of one port to believe. The firmware reports each change as it sees it, so
 * a true report nearly always differs from the last in one pin, and one with a flipped bit never does.
 */
export class PortReports {
  /** Firmware 2.3 says nothing of a port whose pins are all low, so that is where it starts. */
  private believed = 0;
  private doubted: number | null = null;

  /** The levels to act on, oldest first; null if the board must be asked again. */
  take(levels: number, wasAskedFor: boolean): number[] | null {
    const { believed, doubted } = this;
    if (
      levels === doubted ||
      (wasAskedFor ? levels === believed : differInOneBit(levels, believed))
    ) {
      return this.believe(levels);
    }
    // A change from the doubted levels shows that the board did have them.
    if (!wasAskedFor && doubted !== null && differInOneBit(levels, doubted))
      return this.believe(doubted, levels);
    this.doubted = levels;
    return null;
  }

  isOldNews(levels: number): boolean {
    return levels === this.believed && this.doubted === null;
  }

  /** The board was asked again and said nothing, which bears out only a report of all pins low. */
  takeSilence(): number[] {
    return this.doubted === 0 ? this.believe(0) : [];
  }

  private believe(...levels: number[]): number[] {
    this.believed = levels.at(-1) ?? this.believed;
    this.doubted = null;
    return levels;
  }
}
