import { tidyName } from './profiles.js';

/** A family's own picture. Its ID is a digest of its small copy, and names that copy's files. */
export interface Photo {
  readonly id: string;
  readonly name: string;
}

export interface StoredTheme {
  readonly name: string;
  /** Photos that look alike share a group. */
  readonly groups: readonly (readonly Photo[])[];
}

export const PHOTO_ID = /^[0-9a-f]{16}$/;
export const FEWEST_PHOTOS = 2;
export const MOST_PHOTOS = 500;
/** Each photo is kept at both sizes, since a board of small cards must not wait for large ones. */
export const PHOTO_SIDES = { small: 160, large: 400 } as const;
export type PhotoSize = keyof typeof PHOTO_SIDES;

/** Two names with one key mean the same theme. */
export function themeKey(name: string): string {
  return tidyName(name).toLowerCase();
}
