import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fieldsOf } from '../../errors/fields.js';
import { chooseRig, optionsOf, RIG_OPTIONS } from '../../circuit/rig/choose-rig.js';
import { RigProblem } from '../../circuit/rig/fittings/kind.js';
import type { Rig } from '../../circuit/rig/rig.js';
import { NEWER, readLimited, replaceWithJson, tryReading, Unreadable } from './files.js';
import type { StoreContext } from './home.js';
import { messageOf } from '../../errors/failure.js';
import { unknownKeys } from '../../errors/nearest.js';

const FORMAT = { format: 'memoruno-rig', version: 2 } as const;
const MAX_BYTES = 64 * 1024;

const KEYS = RIG_OPTIONS.map(({ key }) => (key === 'rig' ? 'kind' : key));

/** People edit this file by hand, so a slip is pointed to. */
function parseEdited(bytes: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new Unreadable(`is damaged: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

function parseRig(bytes: Buffer, warn: (problem: string) => void): Rig {
  const { format, version, rig } = fieldsOf(parseEdited(bytes));
  const { kind, ...options } = fieldsOf(rig);
  if (format === FORMAT.format && Number(version) > FORMAT.version) throw new Unreadable(NEWER);
  if (format !== FORMAT.format || kind === undefined) throw new Unreadable('is damaged');
  const [unknown] = unknownKeys(options, KEYS);
  if (unknown) warn(unknown);
  try {
    return chooseRig({ ...options, rig: kind });
  } catch (error) {
    if (!(error instanceof RigProblem)) throw error;
    const field = error.key ? `, at "${error.key === 'rig' ? 'kind' : error.key}"` : '';
    throw new Unreadable(`is damaged${field}: ${error.problem.replace(/\.$/, '')}`);
  }
}

/** The rig as doctor found it wired. A damaged or newer file is named, and never overwritten. */
export class RigFile {
  readonly path: string;
  rig: Rig | undefined;
  private readonly unreadable: boolean;

  constructor(private readonly context: StoreContext) {
    const path = join(context.home, 'rig.json');
    const read = () =>
      parseRig(readLimited(path, MAX_BYTES), (problem) => context.warn(`In ${path}, ${problem}`));
    const rig = existsSync(path) ? tryReading(path, context.warn, read) : undefined;
    this.path = path;
    this.rig = rig ?? undefined;
    this.unreadable = rig === null;
  }

  /** Resolves with whether it was saved. */
  async write(rig: Rig): Promise<boolean> {
    const file = { ...FORMAT, rig: { kind: rig.name, ...optionsOf(rig) } };
    if (this.unreadable)
      this.context.warn(`The rig is not remembered. Move ${this.path} away first.`);
    const saved = !this.unreadable && (await replaceWithJson(this.context, this.path, file));
    if (saved) this.rig = rig;
    return saved;
  }
}
