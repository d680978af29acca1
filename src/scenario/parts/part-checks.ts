import type { Wish } from '../../circuit/read-values.js';
import type { Value } from '../../circuit/values/quantity.js';
import { addressName, pinName } from '../../hardware/pins.js';
import { inTurn, lasts, type Check, type Proof } from '../checks/check.js';
import { unlessInPassing } from '../checks/passing.js';
import { table } from '../checks/table.js';
import { REDRAW_MS, rowsShown, textShown, WRITING_MS } from '../lcd/lcd-checks.js';
import { TOGETHER_MS } from '../pins/pin-checks.js';
import type { View } from '../view.js';
import type { Source } from './part-pins.js';

export interface PartWish extends Wish {
  readonly id: string;
  readonly sources: readonly Source[];
  /** The reading's name is needed, as several are asked of this part. */
  readonly isNamed: boolean;
  /** It is the LCD that `expect` and `rows` read, so its glyphs have names. */
  readonly isLcd: boolean;
}

function testOf(wish: PartWish, view: View, flush: Proof): Pick<Check, 'holds'> {
  const { isLcd, name, written, id } = wish;
  if (!isLcd || name !== 'text') return { holds: () => wish.holds(view.part(id)) };
  const cells = () => view.cells();
  if (!Array.isArray(written)) return textShown(cells, String(written).trim(), flush);
  const rows = rowsShown(cells, written.map(String), flush);
  return { holds: () => written.length <= cells().length && rows.holds() };
}

/** What a fade or a sweep changes bit by bit. */
function amountsIn(value: Value | undefined): number[] {
  const channels = typeof value === 'string' && /^#(..)(..)(..)$/.exec(value)?.slice(1);
  if (channels) return channels.map((channel) => parseInt(channel, 16));
  return [typeof value === 'number' ? value : NaN];
}

function sourceName(source: Source): string {
  return 'pin' in source ? pinName(source.pin) : `I2C address ${addressName(source.address)}`;
}

/** All of them, at one moment. */
export function partsShow(wishes: readonly PartWish[], view: View, flush: Proof): Check {
  // A lamp on a pin that the program has never heard of is off, and proves nothing.
  const isInUse = ({ sources }: PartWish) =>
    sources.length === 0 ||
    sources.some((each) =>
      'pin' in each ? view.pin(each.pin).isInUse : view.isCalled(each.address),
    );
  const tests = wishes.map((wish) => testOf(wish, view, flush));
  const nameOf = ({ id, name, isNamed }: PartWish) => (isNamed ? `${id} ${name}` : id);
  const row = (wish: PartWish) => {
    const unused = isInUse(wish) ? '' : ` (${wish.sources.map(sourceName).join(', ')} not in use)`;
    return [nameOf(wish), wish.wanted, wish.seen(view.part(wish.id)).replace(/$/m, unused)];
  };
  const hasText = wishes.some(({ name }) => name === 'text');
  const steadyMs = hasText ? WRITING_MS : TOGETHER_MS;
  const check: Check = {
    wanted: wishes
      .map((wish) => `${nameOf(wish)} ${wish.wanted.includes('\n') ? 'as below' : wish.wanted}`)
      .join(', '),
    holds: () => wishes.every(isInUse) && tests.every((test) => test.holds()),
    seen: () => table([['part', 'expected', 'seen'], ...wishes.map(row)]),
    proof: hasText || wishes.length > 1 ? lasts(steadyMs) : undefined,
    disproof: hasText ? inTurn(lasts(REDRAW_MS), flush) : undefined,
  };
  // Notes follow one another with nothing between, and may be short.
  const moving = wishes.filter(({ name }) => name !== 'pitch');
  return unlessInPassing(check, () =>
    moving.flatMap(({ id, name }) => amountsIn(view.part(id)[name])),
  );
}
