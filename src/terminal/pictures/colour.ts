/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** The face of a card, on which fairness is measured. The 256-colour palette has it exactly. */
export const CARD_COLOUR: Rgb = [255, 255, 215];

function nearestCubeLevel(value: number): number {
  if (value < 48) return 0;
  return 95 + 40 * Math.max(0, Math.round((value - 95) / 40));
}

function nearestGreyLevel(value: number): number {
  return 8 + 10 * Math.min(23, Math.max(0, Math.round((value - 8) / 10)));
}

function squaredGap(a: Rgb, b: Rgb): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2;
}

/** What a 256-colour terminal can show of a colour: the nearest of xterm's cube and greys. */
export function nearestPaletteColour(colour: Rgb): Rgb {
  const [red, green, blue] = colour;
  const cube: Rgb = [nearestCubeLevel(red), nearestCubeLevel(green), nearestCubeLevel(blue)];
  const level = nearestGreyLevel((red + green + blue) / 3);
  const grey: Rgb = [level, level, level];
  return squaredGap(colour, grey) < squaredGap(colour, cube) ? grey : cube;
}
