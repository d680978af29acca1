const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16, 32];

/** The position in a game that is being played back. It starts at 0, playing. */
export class Playhead {
  private paused = false;
  private anchor: { readonly game: number; readonly real: number };

  constructor(
    /** The times that stepping stops at. */
    readonly stops: readonly number[],
    readonly durationMs: number,
    private readonly now: () => number,
    private pace = 1,
  ) {
    this.anchor = { game: 0, real: now() };
  }

  get time(): number {
    const running = this.paused ? 0 : (this.now() - this.anchor.real) * this.pace;
    return Math.min(this.durationMs, Math.floor(this.anchor.game + running));
  }

  get speed(): number {
    return this.pace;
  }

  get playing(): boolean {
    return !this.paused && this.time < this.durationMs;
  }

  seek(time: number): void {
    this.anchor = { game: time, real: this.now() };
  }

  pause(): void {
    this.seek(this.time);
    this.paused = true;
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    if (this.playing) return this.pause();
    this.seek(this.time < this.durationMs ? this.time : 0);
    this.paused = false;
  }

  stepOn(): void {
    this.pause();
    this.seek(this.stops.find((at) => at > this.time) ?? this.durationMs);
  }

  stepBack(): void {
    this.pause();
    this.seek(this.stops.findLast((at) => at < this.time) ?? 0);
  }

  faster(): void {
    this.changePace(SPEEDS.find((speed) => speed > this.pace));
  }

  slower(): void {
    this.changePace(SPEEDS.findLast((speed) => speed < this.pace));
  }

  private changePace(pace = this.pace): void {
    this.seek(this.time);
    this.pace = pace;
  }
}
