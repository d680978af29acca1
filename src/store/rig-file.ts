import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import * as z from 'zod/mini';
import { BUTTONS } from '../games/arrows/settings.js';
import { BACKPACK_ADDRESSES, BACKPACK_NAMES, FREE_PINS, LADDER_IDLE } from '../hardware/pin-map.js';
import type { Rig } from '../hardware/rig.js';
import { causeOf, errorCode, trySaving } from './files.js';
import type { StoreContext } from './home.js';
import { parseJson } from './json-lines.js';

const FORMAT = { format: 'memoruno-rig', version: 1 } as const;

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

/** The rig as doctor found it wired. A damaged or newer file is named, and never overwritten. */
export class RigFile {
  readonly rig: Rig | undefined;
  private readonly path: string;
  private replaceable = true;

  constructor(private readonly context: StoreContext) {
    this.path = join(context.home, 'rig.json');
    this.rig = this.read();
  }

  /** Returns whether it was saved. */
  write(rig: Rig): boolean {
    if (!this.replaceable) return false;
    return trySaving(this.context, () => {
      mkdirSync(this.context.home, { recursive: true });
      writeFileSync(this.path, `${JSON.stringify({ ...FORMAT, rig }, null, 2)}\n`);
    });
  }

  private read(): Rig | undefined {
    let value: unknown;
    try {
      value = parseJson(new TextDecoder().decode(readFileSync(this.path)));
    } catch (error) {
      return errorCode(error) === 'ENOENT'
        ? undefined
        : this.leave(`cannot be read: ${causeOf(error)}`);
    }
    const version = headerSchema.safeParse(value).data?.version ?? 0;
    if (version > FORMAT.version) return this.leave('needs a newer memoruno');
    return fileSchema.safeParse(value).data?.rig ?? this.leave('is damaged');
  }

  private leave(problem: string): undefined {
    this.replaceable = false;
    this.context.warn(
      `${this.path} ${problem}, and is not used. Move it away and run \`memoruno doctor\`.`,
    );
  }
}
