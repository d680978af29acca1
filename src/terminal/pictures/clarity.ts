/** How clearly pictures are drawn. Every figure is 0 for a picture as it is. */
export interface Clarity {
  /** The standard deviation of a Gaussian blur, as a share of the picture's side. */
  readonly blur: number;
  /** How far the picture fades into its card, up to 1. */
  readonly paleness: number;
  /**
   * A terminal cannot blur or fade an emoji character. There the card moves this far towards the
   * picture's own colour instead, up to 1.
   */
  readonly camouflage: number;
}

export const CLEAR: Clarity = { blur: 0, paleness: 0, camouflage: 0 };
