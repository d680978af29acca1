/** Some three seconds of the serial line. */
const MOST_BYTES_AHEAD = 16_384;
const BEHIND_MS = 1000;

/** Makes a program wait that sends faster than the line carries, as a real port does. */
export class Throttle {
  /** The board is seconds behind the program, and there is no catching up. */
  isBehind = false;
  private bytes = 0;

  /** `holdBack` reads no more from the program until the board has had all that was sent. */
  constructor(
    private readonly holdBack: () => Promise<void>,
    private readonly onBehind: () => void,
  ) {}

  count(bytes: number): void {
    if ((this.bytes += bytes) < MOST_BYTES_AHEAD) return;
    this.bytes = 0;
    const timer = setTimeout(() => {
      this.isBehind = true;
      this.onBehind();
    }, BEHIND_MS).unref();
    void this.holdBack().then(() => clearTimeout(timer));
  }
}
