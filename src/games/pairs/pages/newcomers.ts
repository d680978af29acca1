import {
  nameProblem,
  PROFILE_COLOURS,
  PROFILE_PICTURES,
  type Profile,
  type ProfileBook,
} from '../../../records/profiles.js';
import { profilePictureName } from '../names.js';

/** A child who chooses a picture in place of the form is taken to be too young to read. */
const NEWCOMER_AGE = 5;
const UNSAVED = 'new ';

/** Profiles that one press would make, each with a picture that no one has, and named after it. */
export function newcomers(profiles: readonly Profile[], count: number): Profile[] {
  const all = PROFILE_PICTURES.map((picture, index): Profile => ({
    id: UNSAVED + picture,
    name: profilePictureName(picture),
    gender: 'unsaid',
    age: NEWCOMER_AGE,
    colour: PROFILE_COLOURS[index % PROFILE_COLOURS.length] ?? 'blue',
    picture,
  }));
  const isFree = ({ name, picture }: Profile) =>
    !profiles.some((other) => other.picture === picture) && !nameProblem(name, profiles);
  return all.filter(isFree).slice(0, count);
}

export function isNewcomer({ id }: { id: string }): boolean {
  return id.startsWith(UNSAVED);
}

/** Saves a newcomer's profile. Any other is returned as it is. */
export function admitted(profile: Profile, book: ProfileBook): Profile {
  if (!isNewcomer(profile)) return profile;
  const saved = { ...profile, id: crypto.randomUUID() };
  void book.save(saved);
  return saved;
}
