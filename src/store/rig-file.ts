import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { BUTTONS } from '../games/arrows/settings.js';
import { BACKPACK_ADDRESSES, BACKPACK_NAMES, FREE_PINS, LADDER_IDLE } from '../hardware/pin-map.js';
import type { Rig } from '../hardware/rig.js';
import { NEWER, readLimited, replaceWithJson, tryReading, Unreadable } from './files.js';
import type { StoreContext } from './home.js';
import { parseJson } from './json-lines.js';

const FORMAT = { format: 'memoruno-rig', version: 1 } as const;
const MAX_BYTES = 64 * 1024;

const headerSchema = z.object({ format: z.literal(FORMAT.format), version: z.int() });
const rigSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('breadboard'),
    pins: z.record(z.enum(BUTTONS), z.literal(FREE_PINS)),
    address: z.optional(z.literal(BACKPACK_ADDRESSES)),
    backpack: z.optional(z.enum(BACKPACK_NAMES)),
  }),
  z.object({
    kind: z.literal('keypad-shield'),
    ladder: z.record(z.enum(BUTTONS), z.int().check(z.gte(0), z.lt(LADDER_IDLE))),
  }),
  z.object({ kind: z.literal('rgb-shield') }),
]);
const fileSchema = z.extend(headerSchema, { rig: rigSchema });

function parseRig(bytes: Buffer): Rig {
  const value = parseJson(new TextDecoder().decode(bytes));
  if ((headerSchema.safeParse(value).data?.version ?? 0) > FORMAT.version)
    throw new Unreadable(NEWER);
  const file = fileSchema.safeParse(value).data;
  if (!file) throw new Unreadable('is damaged');
  return file.rig;
}

/** The rig as doctor found it wired. A damaged or newer file is named, and never overwritten. */
export class RigFile {
  readonly path: string;
  readonly rig: Rig | undefined;
  private readonly unreadable: boolean;

  constructor(private readonly context: StoreContext) {
    const path = join(context.home, 'rig.json');
    const read = () => parseRig(readLimited(path, MAX_BYTES));
    const rig = existsSync(path) ? tryReading(path, context.warn, read) : undefined;
    this.path = path;
    this.rig = rig ?? undefined;
    this.unreadable = rig === null;
  }

  /** Resolves with whether it was saved. */
  async write(rig: Rig): Promise<boolean> {
    return !this.unreadable && replaceWithJson(this.context, this.path, { ...FORMAT, rig });
  }
}
