import { WIRING_ORDER, type Button, type PerButton } from '../../../hardware/buttons.js';
import type { Block, Draft } from '../draft.js';
import type { Row } from '../holes.js';
import { seat } from './seat.js';

interface Place {
  readonly column: number;
  readonly rows: readonly [Row, Row];
  /** The rows of its wires to the Uno and to ground. */
  readonly wires: readonly [Row, Row];
  readonly where: string;
}

const ACROSS = 'It sits across the gap.';

// There is one gap, so only LEFT and RIGHT of the cross can span it. Rows f and i are as far apart as
// e and f, and the two legs in one column are joined anyway, so UP and DOWN each fit on one side.
const PLACES: PerButton<Place> = {
  up: { column: 4, rows: ['i', 'f'], wires: ['j', 'j'], where: 'All four legs go above the gap.' },
  down: {
    column: 4,
    rows: ['e', 'b'],
    wires: ['a', 'a'],
    where: 'All four legs go below the gap.',
  },
  left: { column: 1, rows: ['f', 'e'], wires: ['j', 'a'], where: ACROSS },
  right: { column: 7, rows: ['f', 'e'], wires: ['j', 'a'], where: ACROSS },
  select: { column: 12, rows: ['f', 'e'], wires: ['j', 'j'], where: ACROSS },
};

function buttonSteps(id: Button): Draft {
  const { column, rows, wires, where } = PLACES[id];
  const [name, grounded] = [`the ${id.toUpperCase()} button`, column + 2];
  const legs = [
    ...rows.map((row) => ['1', `${row}${column}`] as const),
    ...rows.map((row) => ['2', `${row}${grounded}`] as const),
  ];
  return [
    {
      stage: id,
      title: `Push in ${name}`,
      note: `${where} Turn it so that its legs come out of its top and bottom sides, and press until it sits flat.`,
      seats: [seat(id, legs, 0.25)],
    },
    {
      stage: id,
      title: `Wire ${name}`,
      leads: [
        { serves: `${id}:1`, from: `${wires[0]}${column}` },
        {
          serves: `${id}:2`,
          from: `${wires[1]}${grounded}`,
          rails: wires[1] === 'a' ? 'bottom' : 'top',
        },
      ],
    },
  ];
}

export const BUTTONS_BLOCK: Block = {
  name: 'the buttons',
  ways: [WIRING_ORDER.flatMap(buttonSteps)],
};
