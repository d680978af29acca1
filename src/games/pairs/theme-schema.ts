import * as z from 'zod/mini';
import { FEWEST_PHOTOS, PHOTO_ID } from '../../records/themes.js';
import { LESSON_NAMES } from './rules/lessons.js';
import { BUILT_IN_THEMES } from './rules/themes.js';

const photoSchema = z.object({ id: z.string().check(z.regex(PHOTO_ID)), name: z.string() });

/** The theme in a record's settings: a built-in one by its name, and a family's own in full. */
export const themeSchema = z.union([
  z.enum(BUILT_IN_THEMES),
  z.object({
    name: z.string(),
    groups: z.array(z.array(photoSchema).check(z.minLength(1))).check(z.minLength(FEWEST_PHOTOS)),
  }),
]);

export const themeOrLessonSchema = z.union([z.enum(LESSON_NAMES), ...themeSchema.def.options]);
