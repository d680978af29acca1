export const GENDERS = ['male', 'female', 'unsaid'] as const;
export const PROFILE_COLOURS = ['blue', 'yellow', 'red'] as const;
export type ProfileColour = (typeof PROFILE_COLOURS)[number];

export const PROFILE_ID = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly gender: (typeof GENDERS)[number];
  readonly age: number;
  readonly colour: ProfileColour;
}

/** Where profiles are kept. */
export interface ProfileBook {
  /** In the order of their names. */
  list(): Profile[];
  /** Never fails: without a disk, the profile lasts until the program ends. */
  save(profile: Profile): Promise<void>;
}

export const MAX_NAME_GRAPHEMES = 20;
/** A grapheme can carry any number of marks, so code units are limited too. */
const MAX_NAME_UNITS = 240;
export const AGES = { min: 1, max: 120 } as const;

const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

export function tidyName(typed: string): string {
  return typed.normalize().trim().replace(/\s+/g, ' ');
}

export function findProfile(profiles: readonly Profile[], name: string): Profile | undefined {
  const wanted = tidyName(name).toLowerCase();
  return profiles.find((profile) => tidyName(profile.name).toLowerCase() === wanted);
}

function isTooLong(name: string): boolean {
  if (name.length <= MAX_NAME_GRAPHEMES) return false;
  if (name.length > MAX_NAME_UNITS) return true;
  return [...new Intl.Segmenter().segment(name)].length > MAX_NAME_GRAPHEMES;
}

/** What is wrong with a name, in words for a child, or null. */
export function nameProblem(name: string, others: readonly Profile[]): string | null {
  if (INVISIBLE.test(name)) return 'Please type a name.';
  if (CONTROLS.test(name)) return 'A name cannot hold control characters.';
  if (isTooLong(name)) return `That name is too long: ${MAX_NAME_GRAPHEMES} letters at most.`;
  return findProfile(others, name) ? 'That name is taken. Please choose another.' : null;
}

export function ageProblem(age: number): string | null {
  const possible = Number.isInteger(age) && age >= AGES.min && age <= AGES.max;
  return possible ? null : `An age is a whole number from ${AGES.min} to ${AGES.max}.`;
}

/** A name that is free, so that a child who cannot type yet can play with the mouse alone. */
export function suggestName(profiles: readonly Profile[]): string {
  let number = 1;
  while (findProfile(profiles, `Player ${number}`)) number++;
  return `Player ${number}`;
}
