import * as z from 'zod/mini';
import type { Range } from '../engine/ranges.js';

export const countSchema = z.int().check(z.nonnegative());

export function rangeSchema({ min, max }: Range, scale = 1) {
  return z.int().check(z.gte(min * scale), z.lte(max * scale));
}
