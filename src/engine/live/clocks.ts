/** A clock that is looked at often, and has gone on by more than this, has jumped. */
export const JUMP_MS = 1000;

let drawingMs = 0;
let longDrawEndedAt = -Infinity;

/** Linux's steady clock stands still while the computer sleeps. Only the date shows that jump. */
export function readClocks() {
  return { steady: performance.now(), date: Date.now(), drawingMs };
}

export type Clocks = ReturnType<typeof readClocks>;

export function msSince({ steady, date }: Clocks): number {
  return Math.max(performance.now() - steady, Date.now() - date);
}

export function msDrawingSince(earlier: Clocks): number {
  return drawingMs - earlier.drawingMs;
}

/** Writing to a slow terminal holds the process up too, but then the player has not gone away. */
export function countAsDrawing(draw: () => void): void {
  const start = performance.now();
  draw();
  const end = performance.now();
  drawingMs += end - start;
  if (end - start > JUMP_MS) longDrawEndedAt = end;
}

/** If so, and the process turns out to have been stopped, that jump was taken for drawing. */
export function hasJustDrawnSlowly(): boolean {
  return performance.now() - longDrawEndedAt < JUMP_MS;
}
